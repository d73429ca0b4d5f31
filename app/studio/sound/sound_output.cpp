#include <QAudioSink>
#include <QMediaDevices>

/// Opens the default device for 16-bit mono samples, until `owner` is destroyed. Null if there is none. What
/// does not fit its short buffer is dropped, so the sound never falls behind the picture.
extern "C" Q_DECL_EXPORT QIODevice* openSoundOutput(int sampleRate, QObject* owner)
{
    constexpr int bufferUs = 80'000;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return nullptr;
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    auto* sink = new QAudioSink(device, format, owner);
    sink->setBufferSize(format.bytesForDuration(bufferUs));
    return sink->start();
}
