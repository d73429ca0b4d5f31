#include "atari-client/machine/synthesiser.h"
#include "tests/support/suite.h"

using namespace kz::atari;

namespace {

std::vector<std::int16_t> oneSecondOf(const kz::atari::Sound& sound, Video video = Video::Ntsc)
{
    Synthesiser synthesiser;
    std::vector<std::int16_t> samples;
    while (std::ssize(samples) < Synthesiser::sampleRate)
        std::ranges::copy(synthesiser.play(sound, video), std::back_inserter(samples));
    samples.resize(Synthesiser::sampleRate);
    return samples;
}

int risesIn(const std::vector<std::int16_t>& samples)
{
    int rises = 0;
    for (size_t index = 1; index < samples.size(); ++index)
        rises += samples[index - 1] <= 0 && samples[index] > 0;
    return rises;
}

} // namespace

class SynthesiserTest : public QObject {
    Q_OBJECT

private slots:
    void aToneHasPokeysPitch()
    {
        const auto isAt = [](double hertz, const kz::atari::Sound& sound, Video video = Video::Ntsc) {
            return std::abs(risesIn(oneSecondOf(sound, video)) - hertz) <= 1.5;
        };
        QVERIFY(isAt(262, {{121}, {0xA8}}));
        QVERIFY(isAt(259.6, {{121}, {0xA8}}, Video::Pal));
        QVERIFY(isAt(524, {{0, 60}, {0, 0xA8}, 0x28}));
        QVERIFY(isAt(128.7, {{60}, {0xA8}, 0x01}));
        QVERIFY(isAt(440, {{0, 0, 0xEB, 0x07}, {0, 0, 0, 0xA8}, 0x28}));
    }

    void noiseHasAQuarterOfItsPulsesAsRises()
    {
        const int rises = risesIn(oneSecondOf({{15}, {0x88}}));
        QVERIFY2(std::abs(rises - 63921 / 16 / 4) < 80, QByteArray::number(rises));
    }

    void volumeScalesAndNeverClips()
    {
        const auto peakOf = [](const kz::atari::Sound& sound) {
            return std::ranges::max(oneSecondOf(sound));
        };
        QCOMPARE(peakOf({{121}, {0xA0}}), 0);
        QVERIFY(std::abs(peakOf({{121}, {0xA8}}) - 2 * peakOf({{121}, {0xA4}})) <= 2);
        QVERIFY(peakOf({{}, {0x1F, 0x1F, 0x1F, 0x1F}}) > 29'000);
    }

    void samplesKeepPaceWithFrames()
    {
        Synthesiser synthesiser;
        double samples = 0;
        for (int frame = 0; frame < 600; ++frame)
            samples += double(synthesiser.play({}, Video::Ntsc).size());
        QVERIFY(std::abs(samples - 600 * Synthesiser::sampleRate / framesPerSecond(Video::Ntsc)) <= 1);
    }
};

KZ_TEST_SUITE(SynthesiserTest)
#include "synthesiser_test.moc"
