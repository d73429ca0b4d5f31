#include "app/cli/numbers.h"

namespace kz::cli {

std::optional<double> parseNumber(QString text)
{
    bool valid = false;
    const double value = text.replace(',', '.').toDouble(&valid);
    return valid && qIsFinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseShare(const QString& text)
{
    if (!text.trimmed().endsWith('%'))
        return parseNumber(text);
    const auto percent = parseNumber(text.trimmed().chopped(1));
    return percent ? std::optional(*percent / 100) : std::nullopt;
}

} // namespace kz::cli
