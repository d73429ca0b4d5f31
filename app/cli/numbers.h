#pragma once

#include <QString>

#include <optional>

namespace kz::cli {

/// "0.7" or "0,7". It is always finite.
std::optional<double> parseNumber(QString text);
/// The same, or "70%".
std::optional<double> parseShare(const QString& text);

} // namespace kz::cli
