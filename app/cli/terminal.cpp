#include "app/cli/terminal.h"

#include <QFile>

#include <atomic>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <array>
#else
#include <csignal>
#endif

namespace kz::cli {
namespace {

constexpr int longestLine = 4096;

// All that a signal handler may portably do is to set such a flag.
std::atomic<bool> stopRequested = false;

void readUtf8Lines(const std::function<void(const QString&)>& take)
{
    QFile input;
    if (!input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered))
        return;
    for (QByteArray line; !(line = input.readLine(longestLine)).isEmpty();)
        take(QString::fromUtf8(line));
}

} // namespace

bool isStopRequested()
{
    return stopRequested;
}

#ifdef Q_OS_WIN

Utf8Terminal::Utf8Terminal() : m_restore([page = GetConsoleOutputCP()] { SetConsoleOutputCP(page); })
{
    SetConsoleOutputCP(CP_UTF8);
    for (const int stream : {0, 1, 2})
        _setmode(stream, _O_BINARY);
}

void readTypedLines(const std::function<void(const QString&)>& take)
{
    // A console gives other scripts only as UTF-16.
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (DWORD mode = 0; !GetConsoleMode(input, &mode))
        return readUtf8Lines(take);
    std::array<wchar_t, longestLine> line{};
    for (DWORD size = 0; ReadConsoleW(input, line.data(), longestLine, &size, nullptr) && size > 0;)
        take(QString::fromWCharArray(line.data(), size));
}

void catchStopSignals()
{
    const auto requestStop = [](DWORD event) -> BOOL {
        stopRequested = true;
        // When the console is closing, Windows ends the process as soon as this thread returns.
        if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
            Sleep(INFINITE);
        return TRUE;
    };
    SetConsoleCtrlHandler(requestStop, TRUE);
}

#else

Utf8Terminal::Utf8Terminal() = default;

void readTypedLines(const std::function<void(const QString&)>& take)
{
    readUtf8Lines(take);
}

void catchStopSignals()
{
    const auto requestStop = [](int /*signal*/) { stopRequested = true; };
    std::signal(SIGINT, requestStop);
    std::signal(SIGTERM, requestStop);
    // A closed terminal stops it as cleanly, unless it was started under nohup.
    if (std::signal(SIGHUP, requestStop) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
}

#endif

} // namespace kz::cli
