#include "tests/web/support/browser.h"

#include "tests/support/raw_client.h"
#include "tests/support/waiting.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace kz::test {
namespace {

bool waitLong(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(60'000);
    while (!waitUntil(condition) && !deadline.hasExpired()) {
    }
    return condition();
}

} // namespace

QString Browser::program()
{
    QString found = qEnvironmentVariable("KZ_CHROMIUM");
    // The shell is the same engine without the browser's own windows, and takes a third less time.
    for (const char* name : {"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"})
        found = found.isEmpty() ? QStandardPaths::findExecutable(name) : found;
    return found;
}

Browser::Browser()
{
    QStringList arguments =
        QString("--headless --disable-gpu --disable-quic --no-first-run --disable-sync "
                "--disable-background-networking --disable-component-update "
                "--mute-audio --disable-dev-shm-usage --no-proxy-server --remote-debugging-port=0")
            .split(' ');
    arguments << "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
              << "--user-data-dir=" + m_profile.path();
    // Chromium refuses to run its sandbox as root.
    if (QFileInfo(m_profile.path()).ownerId() == 0)
        arguments << "--no-sandbox";
    m_process.start(program(), arguments << "about:blank");

    const QRegularExpression announcement(R"(ws://\S+(?=\s))");
    QString said;
    if (!waitLong([&] { return (said += m_process.readAllStandardError()).contains(announcement); }))
        qFatal("Chromium did not start: %s", qPrintable(said));
    connect(&m_socket, &QWebSocket::textMessageReceived, this, &Browser::receive);
    m_socket.open(QUrl(announcement.match(said).captured()));
    waitLong([this] { return m_socket.state() == QAbstractSocket::ConnectedState; });
    const QJsonValue tab = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"].toString();
    for (const QString domain : {"Page", "Runtime", "Network", "Log"})
        call(domain + ".enable");
}

Browser::~Browser()
{
    // Unlike a signal, this lets it stop its helper processes before their folder is removed.
    m_socket.sendTextMessage(R"({"id": 0, "method": "Browser.close"})");
    m_socket.flush();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject message{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        message["sessionId"] = m_session;
    m_result.reset();
    m_socket.sendTextMessage(QJsonDocument(message).toJson());
    if (!waitLong([this] { return m_result.has_value(); }))
        errors << "No answer to " + method;
    return m_result.value_or(QJsonObject());
}

void Browser::receive(const QString& text)
{
    const QJsonDocument message = QJsonDocument::fromJson(text.toUtf8());
    const QJsonValue method = message["method"];
    const QJsonValue details = message["params"];
    if (message["id"] == m_calls)
        m_result = message["result"].toObject();
    if (message["error"].isObject() || method == "Runtime.exceptionThrown" ||
        details["entry"]["source"] == "security")
        errors << text;
    else if (method == "Page.loadEventFired")
        ++m_loads;
    else if (method == "Network.requestWillBeSent")
        requests << details["request"]["url"].toString();
    else if (method == "Network.webSocketCreated")
        requests << details["url"].toString();
}

bool Browser::load(const QString& method, const QJsonObject& parameters)
{
    const int before = m_loads;
    call(method, parameters);
    return waitLong([&] { return m_loads > before; }) && awaits("page.map");
}

bool Browser::open(quint16 port, QSize size, bool isPhone)
{
    call("Emulation.setDeviceMetricsOverride", {{"width", size.width()},
                                                {"height", size.height()},
                                                {"deviceScaleFactor", isPhone ? 2 : 1},
                                                {"mobile", isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", isPhone}});
    return load("Page.navigate", {{"url", QString("http://127.0.0.1:%1/").arg(port)}});
}

bool Browser::enter(quint16 port, const QString& button, const QString& name, QSize size, bool isPhone)
{
    if (!open(port, size, isPhone))
        return false;
    value("$('name').select()");
    type(name);
    click(button);
    return awaits("page.game?.party.scene().ground.width > 0");
}

bool Browser::reload()
{
    return load("Page.reload", {});
}

QJsonValue Browser::value(const QString& expression)
{
    const QString script =
        "import('/main.js').then((page, $ = (id) => document.getElementById(id)) => (" + expression + "))";
    const QJsonValue result =
        call("Runtime.evaluate", {{"expression", script}, {"awaitPromise", true}, {"returnByValue", true}});
    return result["result"]["value"];
}

bool Browser::awaits(const QString& expression)
{
    const QString nextFrame = "new Promise(requestAnimationFrame).then(() => Boolean(%1))";
    return waitUntil(
        [&, done = false]() mutable { return done = done || value(nextFrame.arg(expression)).toBool(); });
}

QString Browser::text(const QString& id)
{
    return value("$('" + id + "').checkVisibility() ? $('" + id + "').innerText : ''").toString();
}

Cell Browser::cell()
{
    const QJsonValue pose = value("page.game?.party.predict()");
    return {pose["x"].toInt(-1), pose["y"].toInt(-1)};
}

bool Browser::isInSight(const QString& id)
{
    const QString test = "((it, { x, y, width, height, right, bottom } = it.getBoundingClientRect()) => "
                         "x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight && "
                         "it.contains(document.elementFromPoint(x + width / 2, y + height / 2)))($('%1'))";
    return value(test.arg(id)).toBool();
}

QPoint Browser::centreOf(const QString& id)
{
    return boxOf(id).center();
}

QRect Browser::boxOf(const QString& id)
{
    const QJsonValue box = value("$('" + id + "').getBoundingClientRect().toJSON()");
    return QRectF(box["x"].toDouble(), box["y"].toDouble(), box["width"].toDouble(), box["height"].toDouble())
        .toRect();
}

QPoint Browser::centreOfCell(int x, int y)
{
    const auto along = [this](char axis, int cell) {
        const QString place = "$('map').getBoundingClientRect().%1 + "
                              "(page.map.origin.%1 + (%2 + 0.5) * page.map.cell) / devicePixelRatio";
        return qRound(value(place.arg(axis).arg(cell)).toDouble());
    };
    return {along('x', x), along('y', y)};
}

void Browser::key(const QString& code, bool down)
{
    constexpr int metaModifier = 4;
    call("Input.dispatchKeyEvent", {{"type", down ? "keyDown" : "keyUp"},
                                    {"code", code},
                                    {"key", code},
                                    {"modifiers", down && code.startsWith("Meta") ? metaModifier : 0}});
}

void Browser::tapKey(const QString& code)
{
    // The release is sent before the press is answered, or a busy machine would make a hold of the tap.
    const QJsonObject press{{"type", "keyDown"}, {"code", code}, {"key", code}};
    const QJsonObject message{
        {"id", ++m_calls}, {"sessionId", m_session}, {"method", "Input.dispatchKeyEvent"}, {"params", press}};
    m_socket.sendTextMessage(QJsonDocument(message).toJson());
    key(code, false);
}

void Browser::step(Direction direction)
{
    tapKey(std::array{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"}.at(static_cast<size_t>(direction)));
}

void Browser::type(const QString& text)
{
    call("Input.insertText", {{"text", text}});
}

void Browser::mouse(QPoint at, bool down)
{
    call("Input.dispatchMouseEvent", {{"type", down ? "mousePressed" : "mouseReleased"},
                                      {"x", at.x()},
                                      {"y", at.y()},
                                      {"button", "left"},
                                      {"clickCount", 1}});
}

void Browser::touch(QPoint at, bool down)
{
    const QJsonArray points = down ? QJsonArray{QJsonObject{{"x", at.x()}, {"y", at.y()}}} : QJsonArray();
    call("Input.dispatchTouchEvent", {{"type", down ? "touchStart" : "touchEnd"}, {"touchPoints", points}});
}

void Browser::swipe(QPoint from, int distanceUp)
{
    constexpr int moves = 5;
    touch(from, true);
    for (int move = 1; move <= moves; ++move) {
        const QJsonObject point{{"x", from.x()}, {"y", from.y() - distanceUp * move / moves}};
        call("Input.dispatchTouchEvent", {{"type", "touchMove"}, {"touchPoints", QJsonArray{point}}});
    }
    touch({}, false);
}

void Browser::click(const QString& id)
{
    const QPoint at = centreOf(id);
    mouse(at, true);
    mouse(at, false);
}

QImage Browser::screenshot(const QString& name)
{
    QImage image = QImage::fromData(
        QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
    if (const QString folder = qEnvironmentVariable("KZ_SCREENSHOTS"); !folder.isEmpty())
        image.save(folder + '/' + name + ".png");
    return image;
}

} // namespace kz::test
