#include "tests/atari/support/scripted_host.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::atari;
using namespace kz::stream;
using namespace kz::test;

/// Steps and shots, from the controls until the host has confirmed them.
class PredictionTest : public QObject {
    Q_OBJECT

private slots:
    void predictsAsTheProtocolSays()
    {
        ScriptedHost host;
        AtariPlayer& atari = host.atari;
        host.begin();
        // Water at (4, 2), and the Hunter on (6, 2) beside a player on sanctuary at (6, 3).
        host.sendHex("82 2B 00 83 03 04 02 40 83 03 06 03 80 E1 01 06 02 E7 02 06 03 00 64");
        atari.walk("uulr");
        QCOMPARE(atari.find('@'), QPoint(5, 2));
        atari.walk("dr");
        QCOMPARE(atari.find('@'), QPoint(6, 3));
        atari.walk("d");
        QCOMPARE(atari.find('P'), QPoint(6, 3));
        QCOMPARE(atari.find('H'), QPoint(6, 2));
        QCOMPARE(host.report.inputs.size(), size_t(7));
    }

    void firesOnlyWhenItMay()
    {
        ScriptedHost host;
        AtariPlayer& atari = host.atari;
        const auto fires = [&] {
            return std::ranges::count(host.report.inputs, Action::Fire, &PlayerInput::action);
        };
        host.begin();
        // She faces right, with 500 ms to reload, water ahead and sanctuary below.
        host.sendHex("82 2B 00 8A 06 E0 00 0F 08 F4 01 F7 00 86 06 06 03 02 05 04 04");
        atari.fire();
        atari.fire();
        QCOMPARE(atari.find('-'), QPoint(6, 3));
        atari.runSeconds(0.6);
        QCOMPARE(fires(), 1);
        host.sendHex("83 2C 01");
        QCOMPARE(atari.find('~'), QPoint(6, 3));

        atari.walk("d");
        atari.fire();
        atari.walk("u");
        host.sendHex("84 2D 03 84 0A 05 64 00 00 00 00 00 00 0A 14");
        atari.fire();
        host.sendHex("85 2E 03 84 0A 01 64 00 00 00 00 00 00 0A 14 8A 06 00 00 00 00 00 00");
        atari.fire();
        atari.runSeconds(0.3);
        QCOMPARE(host.report.firstInput, uint8_t(4));
        QCOMPARE(fires(), 0);
    }

    void aTapIsOneStepAndHoldingRunsAtTheHostsPace()
    {
        for (const Video video : {Video::Ntsc, Video::Pal}) {
            ScriptedHost host(Firmware::V16, video);
            AtariPlayer& atari = host.atari;
            host.begin();
            atari.type("aas");
            atari.machine.tap(Key::Right);
            atari.runFrames(8);
            QCOMPARE(atari.find('@'), QPoint(4, 4));

            host.sendHex("82 2B 00");
            atari.machine.setJoystick({.right = true});
            atari.runSeconds(0.15);
            QCOMPARE(atari.find('@'), QPoint(5, 4));
            atari.runSeconds(1);
            atari.machine.setJoystick({});
            atari.runFrames(2);
            QCOMPARE(atari.find('@'), QPoint(15, 4));
        }
    }

    void aDiagonalSlidesAlongAWall()
    {
        ScriptedHost host;
        host.begin();
        host.atari.machine.setJoystick({.up = true, .left = true});
        KZ_AWAIT(host.atari, host.atari.find('@') == QPoint(0, 2));
    }

    void correctsAWrongGuessWithinTwoFrames()
    {
        // Padding moves the update's last byte through the video frame.
        for (int padding = 0; padding < 32; padding += 3) {
            ScriptedHost host;
            AtariPlayer& atari = host.atari;
            host.begin();
            QByteArray crowd = QByteArray::fromHex("82 2B 00");
            for (char slot = 1; slot <= 32; ++slot)
                crowd += QByteArray("\xE7") + slot + slot + "\x0A\x41\x64";
            host.send(crowd);
            atari.walk("rd");
            QCOMPARE(atari.find('@'), QPoint(6, 4));

            // The first step went nowhere, the second is still on its way, and all the others step down.
            const QByteArray frame = toFrame(QByteArray::fromHex("83 2C 01 05") + QByteArray(31, 1) + '\xBF' +
                                             char(padding) + QByteArray(padding, 'p'));
            const auto arrived = atari.machine.counters().bytesToAtari + frame.size();
            host.network.last().toAtari += frame;
            KZ_AWAIT(atari, atari.machine.counters().bytesToAtari >= arrived);
            atari.runFrames(2);
            QCOMPARE(atari.find('@'), QPoint(5, 4));
        }
    }

    void holdsNoMoreInputsThanAReportCarries()
    {
        ScriptedHost host;
        host.begin();
        host.atari.machine.setJoystick({.down = true});
        for (int number = 2; number < 12; ++number)
            host.send(QByteArray(1, char(0x80 + number)) + QByteArray(2, '\0'));
        QCOMPARE(host.report.inputs.size(), size_t(maxInputsPerReport));
        QCOMPARE(host.atari.find('@'), QPoint(5, 3 + maxInputsPerReport));
    }
};

KZ_TEST_SUITE(PredictionTest)
#include "prediction_test.moc"
