#include "engine/wire/bytes.h"
#include "engine/wire/spectator/view_codec.h"
#include "tests/network/support/stepped_host.h"
#include "tests/release/capture.h"
#include "tests/support/suite.h"

#include <map>

using namespace kz;
using namespace kz::test;

namespace {

/// A spectator's payload, less the Clients section, whose pings depend on timing.
QByteArray withoutClients(const QByteArray& payload)
{
    constexpr int clientsSection = 5;
    ByteReader reader(payload);
    reader.u8("type");
    reader.varint("tick");
    QByteArray kept = payload.left(reader.position());
    while (reader.more()) {
        const qsizetype start = reader.position();
        const int kind = reader.u8("kind");
        for (uint64_t left = reader.varint("length"); left > 0 && reader.ok(); --left)
            reader.u8("byte");
        if (kind != clientsSection)
            kept += payload.mid(start, reader.position() - start);
    }
    return kept;
}

/// In hex, with nothing left that is random or depends on timing.
QByteArray repeatablePart(QByteArray payload)
{
    if (payload.startsWith('W'))
        payload.replace(5, 8, QByteArray(8, '\0')); // The token.
    else if (!payload.isEmpty() && QByteArray("STGL").contains(payload.front()))
        payload = withoutClients(payload);
    return payload.toHex(' ');
}

/// The clients that each of a spectator's frames lists. Pings are left out, and so are the bytes that carry
/// them.
QStringList clientsListedIn(const QByteArrayList& payloads)
{
    QStringList listed;
    GameView view;
    for (const QByteArray& payload : payloads.mid(1)) {
        listed << (spectator::applyFrame(view, payload) ? "" : "malformed");
        for (const ClientInfo& client : view.clients) {
            listed.last() += QString("%1 %2 %3, entity %4, budget %5, %6 in, %7 out; ")
                                 .arg(client.id)
                                 .arg(client.name, nameOf(client.protocol))
                                 .arg(client.player.value_or(0))
                                 .arg(client.budget)
                                 .arg(client.bytesIn)
                                 .arg(isSpectator(client.protocol) ? 0 : client.bytesOut);
        }
    }
    return listed;
}

} // namespace

/// Today's host is given the released clients' bytes, and must answer as the released host did.
class ReleasedClientsTest : public QObject {
    Q_OBJECT

    Capture m_capture = Capture::load();
    std::map<QByteArray, QByteArray> m_served;

    /// The release neither marked an announcement nor kept it showing, so the notice differs from then on.
    qsizetype framesBeforeAnnouncement(const QByteArray& client) const
    {
        Capture before = m_capture;
        before.steps.erase(std::ranges::find(before.steps, CaptureStep::Say, &CaptureStep::kind),
                           before.steps.end());
        return payloadsIn(before.bytes(client, CaptureStep::ToClient)).size();
    }

private slots:
    void initTestCase()
    {
        constexpr int mostMs = 20'000;
        SteppedHost host(releasedWorld("every-rule.kzworld"));
        host.run(m_capture.ticksBefore);
        std::map<QByteArray, RawClient> clients;
        const auto hostHasRead = [&host] {
            qint64 total = 0;
            for (const Guest& guest : host.guests())
                total += guest.info.bytesIn;
            return total;
        };
        for (const CaptureStep& step : m_capture.steps) {
            if (step.kind == CaptureStep::Beat) {
                host.run(1);
            } else if (step.kind == CaptureStep::Say) {
                host.announce(step.data);
            } else if (step.kind == CaptureStep::ChangeWorld) {
                host.setWorld(shared(releasedWorld(step.data)));
            } else if (step.kind == CaptureStep::ToHost) {
                const qint64 goal = hostHasRead() + step.data.size();
                clients.try_emplace(step.client, host.port()).first->second.send(step.data);
                QVERIFY2(waitUntil([&] { return hostHasRead() == goal; }, mostMs), step.client.constData());
            }
        }
        for (auto& entry : clients) {
            QByteArray& served = m_served[entry.first];
            const qsizetype frames = m_capture.bytes(entry.first, CaptureStep::ToClient).count('\0');
            waitUntil([&] { return (served += entry.second.socket.readAll()).count('\0') >= frames; },
                      mostMs);
        }
    }

    void getTheSameFrames_data()
    {
        QTest::addColumn<QByteArray>("client");
        for (const char* client : {"player", "rusher", "leaver", "latecomer", "spectator", "follower"})
            QTest::newRow(client) << QByteArray(client);
    }

    void getTheSameFrames()
    {
        QFETCH(const QByteArray, client);
        const QByteArrayList released = payloadsIn(m_capture.bytes(client, CaptureStep::ToClient));
        const QByteArrayList served = payloadsIn(m_served[client]);
        QVERIFY(released.size() > 50);
        // A follower is sent only inputs, which are as they were.
        const qsizetype alike = client == "follower" ? released.size() : framesBeforeAnnouncement(client);
        for (qsizetype index = 0; index < alike; ++index) {
            const QByteArray place = "frame " + QByteArray::number(index) + ": ";
            QCOMPARE(QByteArray(place + repeatablePart(served.value(index))),
                     QByteArray(place + repeatablePart(released[index])));
        }
        QCOMPARE(served.size(), released.size());
    }

    void areListedTheSame()
    {
        const qsizetype alike = framesBeforeAnnouncement("spectator");
        QCOMPARE(
            clientsListedIn(payloadsIn(m_served["spectator"]).mid(0, alike)),
            clientsListedIn(payloadsIn(m_capture.bytes("spectator", CaptureStep::ToClient)).mid(0, alike)));
    }

    void getTheAnnouncementMarkedAsTheHosts()
    {
        for (const char* client : {"player", "spectator"})
            QVERIFY2(m_served[client].contains("Host: Supper in ten minutes"), client);
    }
};

KZ_TEST_SUITE(ReleasedClientsTest)
#include "released_clients_test.moc"
