#pragma once

#include <QProcess>

class QTcpSocket;

/// What the tests need of the system, which Qt does not give.
namespace kz::test {

/// A program that can be stopped as a person would stop it.
class StoppableProcess : public QProcess {
public:
    StoppableProcess();

    /// SIGTERM, or Ctrl+C on Windows.
    void askToStop();
};

/// Ends a connection with a reset, as a machine that has restarted would. It leaves no port in TIME_WAIT.
void vanish(QTcpSocket& socket);

} // namespace kz::test
