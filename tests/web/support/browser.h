#pragma once

#include "engine/world/geometry.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QWebSocket>

namespace kz::test {

/// One tab of headless Chromium, driven over its DevTools protocol. It can reach only 127.0.0.1. Events are
/// handled while it waits, so its host may be on this thread.
class Browser : public QObject {
public:
    /// KZ_CHROMIUM, or the first on the PATH. Empty if there is none.
    static QString program();

    Browser();
    ~Browser() override;
    Q_DISABLE_COPY_MOVE(Browser)

    /// Opens the page on a screen of that size, which is a touch screen if `isPhone`.
    bool open(quint16 port, QSize size = {1280, 720}, bool isPhone = false);
    /// Opens it, types a name, presses "play" or "watch", and waits for the map.
    bool enter(quint16 port, const QString& button, const QString& name, QSize size = {1280, 720},
               bool isPhone = false);
    bool reload();

    /// The value of a JavaScript expression, in which `page` is main.js and `$` finds an element by id.
    QJsonValue value(const QString& expression);
    bool awaits(const QString& expression);
    /// What an element shows. Empty if it is hidden.
    QString text(const QString& id);
    /// Where the page draws its player. (-1, -1) if nowhere.
    Cell cell();
    QRect boxOf(const QString& id);
    /// Whether an element is whole on the screen, with nothing over its middle.
    bool isInSight(const QString& id);
    QPoint centreOf(const QString& id);
    QPoint centreOfCell(int x, int y);

    void key(const QString& code, bool down);
    void tapKey(const QString& code);
    void step(Direction direction);
    void type(const QString& text);
    void mouse(QPoint at, bool down);
    void touch(QPoint at, bool down);
    void swipe(QPoint from, int distanceUp);
    void click(const QString& id);
    /// Also saves it, if KZ_SCREENSHOTS names a folder.
    QImage screenshot(const QString& name);

    /// Any command of the DevTools protocol.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});

    QStringList errors;   ///< Uncaught exceptions, and breaches of the page's security policy.
    QStringList requests; ///< Every address that the page has asked for.

private:
    void receive(const QString& text);
    bool load(const QString& method, const QJsonObject& parameters);

    QTemporaryDir m_profile;
    QProcess m_process;
    QWebSocket m_socket;
    QString m_session;
    int m_calls = 0;
    int m_loads = 0;
    std::optional<QJsonObject> m_result;
};

} // namespace kz::test

/// Waits for a JavaScript expression to be true, and fails with the page's text if it never is.
#define KZ_SHOWS(browser, expression)                                                                        \
    QVERIFY2((browser).awaits(expression), qPrintable((browser).value("document.body.innerText").toString()))
