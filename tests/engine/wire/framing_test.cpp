#include "engine/sim/random.h"
#include "engine/wire/framing.h"
#include "engine/wire/names.h"
#include "engine/wire/protocol.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace kz;

namespace {

QByteArray noise(Random& random, int size, int zeroOdds)
{
    QByteArray bytes;
    while (bytes.size() < size)
        bytes += static_cast<char>(random.below(zeroOdds) == 0 ? 0 : random.between(1, 255));
    return bytes;
}

QByteArrayList payloadsIn(const QByteArray& line, Random& random)
{
    FrameSplitter splitter(2000);
    QByteArrayList payloads;
    for (qsizetype sent = 0, size = 0; sent < line.size(); sent += size) {
        size = random.between(1, 40);
        splitter.append(line.mid(sent, size));
        while (const auto frame = splitter.next()) {
            if (const auto payload = fromFrame(*frame))
                payloads << *payload;
        }
    }
    return payloads;
}

} // namespace

class FramingTest : public QObject {
    Q_OBJECT

private slots:
    void theCrcIsGenibus() { QCOMPARE(crc16("123456789"), 0xd64e); }

    void anyPayloadSurvivesAnySplitWithinItsRoom()
    {
        Random random(1);
        for (int size = 32; size <= 1024; ++size) {
            const QByteArray payload = noise(random, payloadCapacity(size), size % 2 == 0 ? 5 : 100'000);
            const QByteArray frame = toFrame(payload);
            QVERIFY(frame.size() <= size);
            QCOMPARE(payloadsIn(frame + frame, random), (QByteArrayList{payload, payload}));
        }
    }

    void aLostAddedOrDamagedByteIsNeverShown()
    {
        QVERIFY(rc::check([](uint64_t seed) {
            Random random(seed);
            const QByteArray payload = noise(random, random.between(3, 124), 8);
            const QByteArray frame = toFrame(payload);
            for (qsizetype at = 0; at < frame.size(); ++at) {
                const auto byte = static_cast<char>(random.between(1, 255));
                for (const QByteArray& hurt :
                     {QByteArray(frame).remove(at, 1), QByteArray(frame).insert(at, byte),
                      QByteArray(frame).insert(at, '\0'),
                      QByteArray(frame).replace(at, 1, QByteArray(1, static_cast<char>(frame[at] ^ byte)))}) {
                    const QByteArrayList got = payloadsIn(hurt + frame + frame, random);
                    RC_ASSERT(!got.isEmpty() && got.count(payload) == got.size());
                }
            }
        }));
    }

    void endlessNoiseIsNotHoarded()
    {
        FrameSplitter splitter(128);
        splitter.append(QByteArray(300, 'x') + '\0' + toFrame("B"));
        QCOMPARE(splitter.next()->size(), 128);
        QCOMPARE(splitter.next()->size(), 128);
        QCOMPARE(splitter.next()->size(), 45);
        QCOMPARE(fromFrame(*splitter.next()), std::optional(QByteArray("B")));
    }

    void openingsTellTheProtocolsApart()
    {
        QCOMPARE(recogniseOpening("\x7f\x03").kind, Opening::Classic);
        QCOMPARE(recogniseOpening("\x01\x08REGISTER").kind, Opening::Classic);
        QCOMPARE(recogniseOpening("REGIS").kind, Opening::Undecided);
        QCOMPARE(recogniseOpening("REGISTER\x03\x01").kind, Opening::Stream);
        QCOMPARE(recogniseOpening('\0' + toFrame("KZS\x01")).kind, Opening::Stream);
    }

    void namesInAnyBytesBecomePlainText()
    {
        QCOMPARE(playerName("\xe1\xee\xee"), "ann");
        QCOMPARE(playerName("Юля"), "Юля");
        QCOMPARE(playerName("a\n\x1b[2J\xe2\x80\xae!"), "a [2J !");
        QCOMPARE(playerName(QByteArray(3, 0)), "Player");
        QCOMPARE(playerName(QString(40, u'ю').toUtf8()), QString(15, u'ю'));
    }
};

KZ_TEST_SUITE(FramingTest)
#include "framing_test.moc"
