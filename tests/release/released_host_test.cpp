#include "netclient/player_client.h"
#include "netclient/spectator_client.h"
#include "tests/release/capture.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTcpSocket>

#include <map>
#include <set>

using namespace kz;
using namespace kz::test;

namespace {

constexpr int capturedBeats = 300;
constexpr int playbackMs = 20'000;

/// Answers a Hello with all that the released host sent to one of its clients.
class CapturedHost : public QTcpServer {
public:
    explicit CapturedHost(const QByteArray& client)
        : m_payloads(payloadsIn(Capture::load().bytes(client, CaptureStep::ToClient)))
        , m_releasedHello(payloadsIn(Capture::load().bytes(client, CaptureStep::ToHost)).front())
    {
        if (!listen(QHostAddress::LocalHost))
            qFatal("%s", qPrintable(errorString()));
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { hear(*socket); });
        });
    }

    Address address() const { return {"127.0.0.1", serverPort()}; }
    qsizetype updates() const { return m_payloads.size() - 1; }
    QByteArrayList heard() const { return payloadsIn(m_heard); }

    /// Whether the released host would read the Hello as it did its own client's. It takes any version from
    /// 1, and ignores what follows the name.
    bool couldReadTheHello() const
    {
        QByteArray hello = heard().value(0).left(m_releasedHello.size());
        if (hello.size() <= nonceAt || hello[versionAt] == 0 || toFrame(heard().front()).size() > 128)
            return false;
        hello[versionAt] = m_releasedHello[versionAt];
        hello[nonceAt] = m_releasedHello[nonceAt];
        return hello == m_releasedHello;
    }

private:
    static constexpr int versionAt = 3;
    static constexpr int nonceAt = 5;

    void hear(QTcpSocket& socket)
    {
        m_heard += socket.readAll();
        if (m_answered || !m_heard.endsWith('\0') || heard().isEmpty())
            return;
        m_answered = true;
        m_payloads.front().replace(2, 1, heard().front().mid(nonceAt, 1));
        for (const QByteArray& payload : m_payloads)
            socket.write(toFrame(payload));
    }

    QByteArrayList m_payloads;
    QByteArray m_releasedHello;
    QByteArray m_heard;
    bool m_answered = false;
};

/// Whether `today` says all that `released` does. Its objects may have gained keys.
bool saysAllOf(const QJsonValue& today, const QJsonValue& released)
{
    if (released.isObject()) {
        return std::ranges::all_of(released.toObject().keys(),
                                   [&](const QString& key) { return saysAllOf(today[key], released[key]); });
    }
    if (!released.isArray())
        return today == released;
    bool same = today.toArray().size() == released.toArray().size();
    for (qsizetype index = 0; same && index < released.toArray().size(); ++index)
        same = saysAllOf(today[index], released[index]);
    return same;
}

/// A picture of a whole level, in the terms in which a spectator's view can be compared with it.
QString describePicture(const stream::Picture& picture)
{
    std::multiset<QString> figures;
    for (const auto& figure : picture.figures) {
        if (figure.present)
            figures.insert(QString("%1,%2").arg(int{figure.x}).arg(int{figure.y}));
    }
    QString text = QStringList(figures.begin(), figures.end()).join(' ') + ' ';
    for (int y = 0; y < picture.view.area.height; ++y) {
        for (int x = 0; x < picture.view.area.width; ++x)
            text += QString::number(static_cast<int>(picture.terrainAt({x, y})));
    }
    const Cell self = picture.self().value_or(Cell{-1, -1});
    return text + QString(" at %1,%2 health %3 kills %4 deaths %5 in %6")
                      .arg(self.x)
                      .arg(self.y)
                      .arg(picture.status.health)
                      .arg(picture.status.kills)
                      .arg(picture.status.deaths)
                      .arg(QString(picture.lines[stream::LevelLine].text));
}

QString describeSurroundings(const GameView& view, const Body& player)
{
    std::multiset<QString> figures;
    for (const Body& body : view.bodies) {
        if (body.alive && body.level == player.level)
            figures.insert(QString("%1,%2").arg(body.cell.x).arg(body.cell.y));
    }
    QString text = QStringList(figures.begin(), figures.end()).join(' ') + ' ';
    const Level& level = view.world->levels[player.level];
    for (int y = 0; y < level.terrain.height(); ++y) {
        for (int x = 0; x < level.terrain.width(); ++x)
            text += QString::number(static_cast<int>(level.terrain.at({x, y})));
    }
    return text + QString(" at %1,%2 health %3 kills %4 deaths %5 in %6")
                      .arg(player.cell.x)
                      .arg(player.cell.y)
                      .arg(player.health)
                      .arg(player.score.kills)
                      .arg(player.score.deaths)
                      .arg(level.name);
}

} // namespace

/// Today's clients are given the released host's bytes, and must see the game that it ran.
class ReleasedHostTest : public QObject {
    Q_OBJECT

    std::map<Tick, GameView> m_watched;

private slots:
    void initTestCase()
    {
        const CapturedHost host("spectator");
        SpectatorClient client;
        connect(&client, &SpectatorClient::frameReceived,
                [&] { m_watched[client.view().tick] = client.view(); });
        client.open(host.address());
        QVERIFY(
            waitUntil([&] { return m_watched.size() == capturedBeats || client.resyncs() > 0; }, playbackMs));
        QCOMPARE(client.resyncs(), 0);
        QVERIFY(host.couldReadTheHello());
    }

    void aSpectatorGetsTheWorldsThatWereHosted()
    {
        QVERIFY(*m_watched.begin()->second.world == releasedWorld("every-rule.kzworld"));
        QVERIFY(*m_watched.rbegin()->second.world == releasedWorld("every-rule-edited.kzworld"));
    }

    void watchPrintsWhatTheReleasePrinted()
    {
        const CapturedHost host("spectator");
        const ProgramResult result = runKillzone(
            {"watch", host.address().text(), "--json", "--frames", QString::number(capturedBeats)});
        QCOMPARE(result.messages, "");
        const QByteArrayList printed = result.output.split('\n');
        const QByteArrayList released = readAll(releasedPath("every-rule.jsonl")).trimmed().split('\n');
        QVERIFY(released.size() > 5);
        for (const QByteArray& line : released) {
            const QJsonObject view = QJsonDocument::fromJson(line).object();
            const QByteArray today = printed.value(view["tick"].toInt() - m_watched.begin()->first);
            QVERIFY2(saysAllOf(QJsonDocument::fromJson(today).object(), view),
                     QByteArray(today + "\nwas\n" + line).constData());
        }
    }

    void aFollowerMatchesEveryChecksumAndSeesTheSameGame()
    {
        const CapturedHost host("follower");
        SpectatorClient client;
        std::vector<GameView> followed;
        connect(&client, &SpectatorClient::frameReceived, [&] { followed.push_back(client.view()); });
        client.open(host.address(), SpectatorClient::Mode::Lockstep);
        QVERIFY(waitUntil([&] { return std::ssize(followed) == host.updates() || client.resyncs() > 0; },
                          playbackMs));
        QCOMPARE(client.resyncs(), 0);
        QVERIFY(host.couldReadTheHello());
        for (const GameView& view : followed) {
            const GameView& watched = m_watched.at(view.tick);
            QVERIFY(*view.world == *watched.world);
            QVERIFY(view.bodies == watched.bodies);
            QVERIFY(view.clients == watched.clients);
            // A follower marks the host's announcement and holds it, as the release did not.
            if (view.notice != "Host: Supper in ten minutes")
                QCOMPARE(view.notice, watched.notice);
            // A snapshot carries no events.
            QVERIFY(&view == followed.data() || view.events == watched.events);
        }
    }

    void aPlayerSeesWhatTheSpectatorDoes()
    {
        const Capture capture = Capture::load();
        stream::Receiver receiver;
        Tick tick = capture.ticksBefore;
        int compared = 0;
        for (const CaptureStep& step : capture.steps) {
            tick += step.kind == CaptureStep::Beat ? 1 : 0;
            if (step.kind != CaptureStep::ToClient || step.client != "player")
                continue;
            for (const QByteArray& payload : payloadsIn(step.data)) {
                if (const auto greeting = stream::decodeGreeting(payload))
                    receiver.welcome(std::get<stream::Welcome>(*greeting));
                else
                    QVERIFY(receiver.take(payload));
            }
            QCOMPARE(receiver.tick(), static_cast<uint8_t>(tick));
            const GameView& view = m_watched.at(tick);
            const Body& player = *std::ranges::find(view.bodies, "Bot1", &Body::name);
            QCOMPARE(receiver.picture().status.alive, player.alive);
            // A full update may have left something for the next.
            if (player.alive && step.data.size() < 100) {
                QCOMPARE(describePicture(receiver.picture()), describeSurroundings(view, player));
                ++compared;
            }
        }
        QVERIFY(compared > 100);
    }

    void aPlayerJoinsAndReportsAsTheReleasedOneDid()
    {
        const CapturedHost host("player");
        PlayerClient client;
        client.open(host.address(), "Bot1");
        QVERIFY(waitUntil([&] { return client.traffic().updates == host.updates(); }, playbackMs));
        QVERIFY(host.couldReadTheHello());

        const auto sequence = static_cast<char>(host.updates() % 128);
        const auto firstInput = static_cast<char>(client.receiver().report().firstInput);
        const auto tick = static_cast<char>(m_watched.rbegin()->first);
        const QByteArray report =
            QByteArray("I").append(2, sequence).append(firstInput).append('\3').append(tick);
        QVERIFY(client.step(Direction::Right));
        QVERIFY(waitUntil([&] { return host.heard().contains(report); }, playbackMs));
    }
};

KZ_TEST_SUITE(ReleasedHostTest)
#include "released_host_test.moc"
