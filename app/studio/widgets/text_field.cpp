#include "app/studio/widgets/text_field.h"

#include "app/studio/widgets/focus.h"
#include "engine/world/words.h"

namespace kz {

TextField::TextField(const QString& name, int longest, const std::function<void(const QString&)>& edited)
{
    setAccessibleName(name);
    setMaxLength(longest);
    connect(this, &QLineEdit::returnPressed, this, [this] { giveKeyboardBack(this); });
    connect(this, &QLineEdit::editingFinished, this, [this, edited] {
        if (!isModified())
            return;
        // The limit may have cut a character in half.
        const QString typed = truncated(withoutControls(text().simplified()), maxLength());
        setText(m_shown.first);
        if (typed != m_shown.first)
            edited(typed.trimmed());
    });
}

void TextField::showText(const QString& text, int part)
{
    if (std::exchange(m_shown, {text, part}) == std::pair(text, part))
        return;
    setText(text);
    setCursorPosition(0);
}

} // namespace kz
