#include "app/studio/widgets/number_field.h"

#include <QRegularExpression>
#include <QWheelEvent>

namespace kz {
namespace {

QString normalised(const QString& text)
{
    QString plain;
    for (const QChar character : text.normalized(QString::NormalizationForm_KC)) {
        if (character.isDigit())
            plain += QString::number(character.digitValue());
        else if (character == ',' || character == u'\u066b')
            plain += '.';
        else if (character == u'\u2212')
            plain += '-';
        else if (!character.isSpace())
            plain += character;
    }
    return plain;
}

bool couldBecomeNumber(const QString& plain)
{
    static const QRegularExpression shape(R"(^[+-]?\d*\.?\d*$)");
    return plain.contains(shape);
}

} // namespace

std::optional<double> parseNumber(const QString& text)
{
    const QString plain = normalised(text);
    bool ok = false;
    const double number = plain.toDouble(&ok);
    return ok && couldBecomeNumber(plain) ? std::optional(number) : std::nullopt;
}

NumberField::NumberField(double lowest, double highest, int places, QWidget* parent) : QDoubleSpinBox(parent)
{
    setDecimals(places);
    setRange(lowest, highest);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setAlignment(Qt::AlignRight);
}

void NumberField::showValue(double number)
{
    const QSignalBlocker quiet(this);
    if (number != value())
        setValue(number);
}

QString NumberField::bare(QString input) const
{
    return input.remove(prefix().trimmed()).remove(suffix().trimmed());
}

QValidator::State NumberField::validate(QString& input, int&) const
{
    if (parseNumber(bare(input)))
        return QValidator::Acceptable;
    return couldBecomeNumber(normalised(bare(input))) ? QValidator::Intermediate : QValidator::Invalid;
}

double NumberField::valueFromText(const QString& input) const
{
    const double number = std::clamp(parseNumber(bare(input)).value_or(value()), minimum(), maximum());
    return QString::number(number, 'f', decimals()).toDouble();
}

QString NumberField::textFromValue(double number) const
{
    const double rounded = QString::number(number, 'f', decimals()).toDouble();
    return QString::number(rounded, 'f', QLocale::FloatingPointShortest)
        .replace('.', locale().decimalPoint());
}

QSize NumberField::sizeHint() const
{
    // The widest value allowed is far wider than any in use.
    const QSize full = QDoubleSpinBox::sizeHint();
    return {std::min(full.width(), fontMetrics().horizontalAdvance("-00.000" + suffix()) + 26),
            full.height()};
}

bool NumberField::event(QEvent* event)
{
    // Unless something is half typed, Undo means the document's, and a letter is a tool's key.
    const bool showsWords = !specialValueText().isEmpty() && text() == specialValueText();
    if (event->type() == QEvent::ShortcutOverride && (showsWords || parseNumber(bare(text())) == value())) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            (!(key->modifiers() & ~Qt::ShiftModifier) && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z))
            return true;
    }
    // Digits cannot be typed into "No limit", so a click selects it.
    if (event->type() == QEvent::FocusIn && showsWords)
        QMetaObject::invokeMethod(this, &NumberField::selectAll, Qt::QueuedConnection);
    return QDoubleSpinBox::event(event);
}

void NumberField::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore();
}

} // namespace kz
