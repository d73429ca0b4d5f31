#pragma once

#include "app/studio/atari/input_feeder.h"

#include <QImage>
#include <QWidget>

namespace kz {

/// The Atari's picture, at a whole number of device pixels to each of its own, and its keyboard.
class AtariScreen : public QWidget {
    Q_OBJECT

public:
    explicit AtariScreen(QWidget* parent = nullptr);

    void setPicture(const QImage& picture);
    /// Device pixels to one of the Atari's.
    int magnification() const;

    /// Grows with the window.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void inputChanged(const kz::AtariInput& input);
    void focusChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* window, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct HeldKey {
        quint32 place;
        int qtKey;
        std::optional<atari::Key> key;
    };

    bool takeKey(const QKeyEvent& event);
    void announceInput();

    QImage m_picture;
    std::vector<HeldKey> m_held; ///< In the order pressed.
};

} // namespace kz
