#pragma once

#include "app/studio/art/art_session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QToolButton;

namespace kz {

/// How an Atari shows the whole world: its view and its five colours.
class AtariForm : public QWidget {
public:
    explicit AtariForm(ArtSession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void offerColours(size_t ink);
    void edit(const QString& step, const std::function<void(AtariSettings&)>& change);

    ArtSession& m_session;
    QComboBox* m_view;
    QCheckBox* m_everyone;
    QCheckBox* m_automatic;
    std::array<QToolButton*, std::tuple_size_v<AtariPalette>> m_inks{};
    QLabel* m_room;
};

} // namespace kz
