#pragma once

#include "engine/world/world.h"

#include <QFrame>

class QHBoxLayout;
class QListWidget;
class QPushButton;

namespace kz {

/// A popup of a world's drawings, then the bundled ones. It deletes itself when it closes.
class ArtGallery : public QFrame {
    Q_OBJECT

public:
    ArtGallery(const World& world, const QString& current, QWidget* parent);

    /// Below the drawings. It closes the gallery.
    QPushButton* addButton(const char* id, const QString& label, const QString& help);
    void popUpUnder(const QWidget* anchor);

signals:
    void chosen(const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMatching(const QString& words);
    void chooseCurrent();

    QListWidget* m_list;
    QHBoxLayout* m_buttons;
};

} // namespace kz
