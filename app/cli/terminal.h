#pragma once

#include <QString>

#include <functional>

/// What differs between a Windows console and a Unix terminal.
namespace kz::cli {

/// While it lasts, the standard streams carry UTF-8 as it is, and the terminal shows it.
class Utf8Terminal {
public:
    Utf8Terminal();
    ~Utf8Terminal() { m_restore(); }
    Q_DISABLE_COPY_MOVE(Utf8Terminal)

private:
    std::function<void()> m_restore = [] {};
};

/// Gives each line of standard input to `take`, and returns when there are no more.
void readTypedLines(const std::function<void(const QString&)>& take);

/// From here on Ctrl+C, a closed terminal or SIGTERM does not end the process, but sets isStopRequested().
void catchStopSignals();
bool isStopRequested();

} // namespace kz::cli
