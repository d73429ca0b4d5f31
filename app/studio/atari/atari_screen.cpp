#include "app/studio/atari/atari_screen.h"

#include "app/studio/widgets/focus.h"
#include "app/studio/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace kz {
namespace {

using atari::Key;

/// The part of the picture that must be seen. The rest is border, which is cropped to fit.
constexpr QSize playfield(320, 200);
constexpr int rim = 2;
/// Of the window, the most that the picture asks for. The map stays the largest thing in it.
constexpr double shareOfWidth = 0.36;
constexpr double shareOfHeight = 0.45;

constexpr std::array stickAndConsoleKeys{Qt::Key_Up,     Qt::Key_Down, Qt::Key_Left, Qt::Key_Right,
                                         Qt::Key_Insert, Qt::Key_F2,   Qt::Key_F3,   Qt::Key_F4};
/// Every keyboard has it, which is not so of Insert, and the Atari's has not.
constexpr auto buttonKey = Qt::Key_QuoteLeft;

std::optional<Key> atariKeyFor(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: return Key::Return;
    case Qt::Key_Tab: return Key::Tab;
    case Qt::Key_Escape: return Key::Escape;
    case Qt::Key_Backspace: return Key::Backspace;
    case Qt::Key_Delete: return static_cast<Key>(static_cast<int>(Key::Backspace) | 0x40); // With SHIFT.
    default: return event.text().size() == 1 ? atari::keyFor(event.text().front()) : std::nullopt;
    }
}

/// Device pixels to one of the Atari's, in that much space.
int magnificationIn(const QSizeF& space)
{
    const double most = std::min(space.width() / playfield.width(), space.height() / playfield.height());
    return std::max(1, static_cast<int>(most));
}

/// Shortcuts stay the Studio's. Windows reports AltGr as Ctrl and Alt together.
bool isForAtari(const QKeyEvent& event)
{
    const auto modifiers = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (modifiers && modifiers != (Qt::ControlModifier | Qt::AltModifier))
        return false;
    return atariKeyFor(event) || event.key() == buttonKey ||
           std::ranges::count(stickAndConsoleKeys, event.key()) > 0;
}

} // namespace

AtariScreen::AtariScreen(QWidget* parent) : QWidget(parent)
{
    setObjectName("atari.screen");
    setAccessibleName("Atari screen");
    setAccessibleDescription("Takes the keyboard. Shift+Tab leaves it.");
    setFocusPolicy(Qt::StrongFocus);
    markAsTypedIn(this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void AtariScreen::setPicture(const QImage& picture)
{
    if (picture == m_picture)
        return;
    m_picture = picture;
    update();
}

int AtariScreen::magnification() const
{
    return magnificationIn(QSizeF(size()) * devicePixelRatioF());
}

QSize AtariScreen::sizeHint() const
{
    const double ratio = devicePixelRatioF();
    const QSizeF share(window()->width() * shareOfWidth, window()->height() * shareOfHeight);
    const QSizeF picture = QSizeF(playfield) * magnificationIn(share * ratio) / ratio;
    return picture.toSize().expandedTo(playfield) + QSize(16, 2 * rim);
}

QSize AtariScreen::minimumSizeHint() const
{
    return {playfield.width() + 2 * rim, playfield.height() / 3};
}

void AtariScreen::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_picture.isNull() ? QColor(Qt::black) : m_picture.pixelColor(0, 0));

    const double ratio = devicePixelRatioF();
    // Only a screen too low for the playfield has pixels that are not whole.
    const double scale = std::min<double>(magnification(), height() * ratio / playfield.height());
    const QSize shown = m_picture.size() * scale;
    const QSize spare = (QSizeF(size()) * ratio).toSize() - shown;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    painter.scale(1 / ratio, 1 / ratio);
    painter.drawImage(QRect(QPoint(spare.width() / 2, spare.height() / 2), shown), m_picture);
    painter.restore();

    if (hasFocus()) {
        painter.setPen(QPen(currentTheme().accent, 2 * rim));
        painter.drawRect(rect());
    }
}

bool AtariScreen::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (takeKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Backtab) {
            giveKeyboardBack(this);
            return true;
        }
        break;
    case QEvent::Show:
        window()->installEventFilter(this);
        updateGeometry();
        break;
    case QEvent::FocusOut:
        if (!std::exchange(m_held, {}).empty())
            announceInput();
        [[fallthrough]];
    case QEvent::FocusIn: emit focusChanged(); break;
    default: break;
    }
    return QWidget::event(event);
}

bool AtariScreen::eventFilter(QObject* /*window*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        updateGeometry();
    return false;
}

bool AtariScreen::takeKey(const QKeyEvent& event)
{
    // SHIFT may change what a key is called between its press and its release, but not where it is.
    const auto isThisKey = [&event](const HeldKey& held) {
        return held.qtKey == event.key() || (held.place > 1 && held.place == event.nativeScanCode());
    };
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat() && std::erase_if(m_held, isThisKey) > 0)
            announceInput();
        return isForAtari(event);
    }
    if (!isForAtari(event))
        return false;
    // The Atari repeats a held key by itself.
    if (event.type() == QEvent::KeyPress && std::ranges::none_of(m_held, isThisKey)) {
        m_held.push_back({event.nativeScanCode(), event.key(), atariKeyFor(event)});
        announceInput();
    }
    return true;
}

void AtariScreen::announceInput()
{
    const auto holds = [this](Qt::Key key) { return std::ranges::count(m_held, key, &HeldKey::qtKey) > 0; };
    AtariInput input{.stick = {holds(Qt::Key_Up), holds(Qt::Key_Down), holds(Qt::Key_Left),
                               holds(Qt::Key_Right), holds(Qt::Key_Insert) || holds(buttonKey)},
                     .console = {holds(Qt::Key_F4), holds(Qt::Key_F3), holds(Qt::Key_F2)}};
    for (const HeldKey& held : m_held)
        input.key = held.key ? held.key : input.key;
    emit inputChanged(input);
}

} // namespace kz
