#pragma once

#include <QString>

namespace kz::atari {

/// Thrown inside the machine when the program asks for something that is not modelled. `Machine` catches it
/// and stops.
struct Unmodelled {
    QString what;
};

/// `$D40A`, or `$9B` with two digits.
inline QString hex(unsigned value, int digits = 4)
{
    return '$' + QString::number(value, 16).toUpper().rightJustified(digits, '0');
}

} // namespace kz::atari
