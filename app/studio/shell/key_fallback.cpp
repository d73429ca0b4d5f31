#include "app/studio/shell/key_fallback.h"

#include <QtWidgets>

namespace kz {
namespace {

/// 0 if the key is not one of the main block.
char usKeyAt([[maybe_unused]] quint32 scanCode)
{
#ifdef Q_OS_MACOS
    return 0; // It has no scan codes, and falls back to a Latin layout by itself.
#else
#ifdef Q_OS_WIN
    constexpr quint32 firstCode = 2;
#else
    constexpr quint32 firstCode = 10;
#endif
    constexpr std::string_view keys = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    const char key = scanCode - firstCode < keys.size() ? keys[scanCode - firstCode] : ' ';
    return key == ' ' ? '\0' : key;
#endif
}

int substituteFor(const QKeyEvent& event)
{
    constexpr int firstNonLatin = 0x370;
    const char usKey = usKeyAt(event.nativeScanCode());
    const bool hidesDigit = usKey >= '0' && usKey <= '9' &&
                            (event.key() < Qt::Key_0 || event.key() > Qt::Key_9) &&
                            !event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::GroupSwitchModifier);
    const bool isNonLatin = event.key() >= firstNonLatin && event.key() < Qt::Key_Escape;
    return hidesDigit || isNonLatin ? usKey : 0;
}

QAction* actionOn(const QKeySequence& keys, QWidget* focus)
{
    for (QAction* action : focus->window()->findChildren<QAction*>()) {
        const auto* owner = qobject_cast<QWidget*>(action->parent());
        if (!owner || !action->isEnabled() || !action->shortcuts().contains(keys) || !owner->isVisible() ||
            owner->window() != focus->window())
            continue;
        const Qt::ShortcutContext context = action->shortcutContext();
        if (owner == focus || (context == Qt::WidgetWithChildrenShortcut ? owner->isAncestorOf(focus)
                                                                         : context != Qt::WidgetShortcut))
            return action;
    }
    return nullptr;
}

} // namespace

KeyFallback::KeyFallback(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool KeyFallback::eventFilter(QObject* watched, QEvent* event)
{
    // A key reaches its window only once no shortcut has taken it as it is.
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) ||
        !watched->isWindowType())
        return false;
    const auto& real = *static_cast<QKeyEvent*>(event);
    const int key = substituteFor(real);
    QWidget* focus = QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
    if (key == 0 || !focus || QApplication::activePopupWidget())
        return false;
    // Windows reports AltGr, with which people type, as Ctrl and Alt.
    const bool isCommand = real.modifiers().testFlag(Qt::ControlModifier);
    const bool takesText =
        focus->testAttribute(Qt::WA_InputMethodEnabled) || focus->inherits("QAbstractItemView");
    if (real.modifiers().testFlag(Qt::AltModifier) ||
        (!isCommand && focus->testAttribute(Qt::WA_InputMethodEnabled)))
        return false;

    if (real.type() == QEvent::KeyPress) {
        QKeyEvent claim(QEvent::ShortcutOverride, key, real.modifiers(), {}, real.isAutoRepeat());
        claim.ignore();
        QApplication::sendEvent(focus, &claim);
        const QKeySequence keys(QKeyCombination(real.modifiers(), static_cast<Qt::Key>(key)));
        if (QAction* action = claim.isAccepted() ? nullptr : actionOn(keys, focus)) {
            action->trigger();
            return true;
        }
    }
    if (takesText && !isCommand)
        return false;
    QKeyEvent substitute(real.type(), key, real.modifiers(), {}, real.isAutoRepeat());
    QApplication::sendEvent(focus, &substitute);
    return true;
}

} // namespace kz
