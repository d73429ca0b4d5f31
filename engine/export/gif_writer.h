#pragma once

#include <QImage>

class QIODevice;
struct GifFileType;

namespace kz {

/// Writes an animated GIF that loops. Each frame holds only the pixels that changed, with a palette of its
/// own, so pixel art keeps its exact colours in a small file.
class GifWriter {
public:
    /// Each pixel of a picture becomes a square `zoom` wide.
    GifWriter(QIODevice& device, QSize size, int zoom);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// Shows an opaque picture of the writer's size for so many hundredths of a second.
    void add(const QImage& picture, int hundredths);
    /// False if any of it could not be written.
    bool finish();

private:
    void writeHeld();
    void check(int status);

    GifFileType* m_file;
    int m_zoom;
    bool m_failed = false;
    QImage m_written; ///< What a viewer shows so far.
    QImage m_held;    ///< It waits to learn how long it stays.
    int m_heldHundredths = 0;
};

} // namespace kz
