#pragma once

#include "app/studio/art/art_session.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace kz {

enum class ArtViewer : uint8_t { Studio, Browser, AtariClose, AtariWhole };

/// A corner of a level with the session's drawing in it, `side` pixels square, as that viewer shows it.
QImage previewOf(const ArtSession& session, ArtViewer viewer, int side, int frame);

/// All four previews, animated, and the choice of which thing they show.
class ArtPreviews : public QWidget {
public:
    explicit ArtPreviews(ArtSession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showThings();
    void showPictures();

    ArtSession& m_session;
    QComboBox* m_things;
    QLabel* m_use;
    std::vector<QLabel*> m_pictures; ///< By ArtViewer.
    int m_frame = 0;
};

} // namespace kz
