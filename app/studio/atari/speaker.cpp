#include "app/studio/atari/speaker.h"

#include <QCoreApplication>
#include <QLibrary>

#include <utility>

namespace kz {
namespace {

/// After this much silence the device is given back, and the next sound goes to whichever is then the
/// default.
constexpr int framesToKeepOutput = 600;

#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
constexpr const char* moduleFolder = "/";
#else
constexpr const char* moduleFolder = "/../lib/killzone/";
#endif

/// The module of app/studio/sound, which a build without Qt Multimedia lacks.
QIODevice* openThroughModule(int sampleRate, QObject* owner)
{
    const QString module = QCoreApplication::applicationDirPath() + moduleFolder + "killzone-sound";
    const auto open =
        reinterpret_cast<QIODevice* (*)(int, QObject*)>(QLibrary::resolve(module, "openSoundOutput"));
    return open != nullptr ? open(sampleRate, owner) : nullptr;
}

} // namespace

Speaker::Speaker() : m_worker(new QObject), m_opener(openThroughModule)
{
    m_thread.setObjectName("Speaker");
    m_worker->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start();
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::play(const atari::Sound& registers, atari::Video video)
{
    QMetaObject::invokeMethod(m_worker, [this, registers, video] { sound(registers, video); });
}

void Speaker::setMuted(bool muted)
{
    QMetaObject::invokeMethod(m_worker, [this, muted] { m_isMuted = muted; });
}

void Speaker::setOutput(const Opener& opener)
{
    QMetaObject::invokeMethod(m_worker, [this, opener] { m_opener = opener; });
}

void Speaker::sound(const atari::Sound& registers, atari::Video video)
{
    const bool isAudible =
        !m_isMuted &&
        registers.volume(1) + registers.volume(2) + registers.volume(3) + registers.volume(4) > 0;
    m_silentFrames = isAudible ? 0 : std::min(m_silentFrames + 1, framesToKeepOutput);
    if (m_silentFrames == framesToKeepOutput)
        delete std::exchange(m_outputOwner, nullptr);
    if (isAudible && m_outputOwner == nullptr) {
        m_outputOwner = new QObject(m_worker);
        m_output = m_opener(atari::Synthesiser::sampleRate, m_outputOwner);
    }
    if (!m_output)
        return;
    const std::vector<std::int16_t> samples =
        m_synthesiser.play(isAudible ? registers : atari::Sound(), video);
    m_output->write(reinterpret_cast<const char*>(samples.data()),
                    std::ssize(samples) * qint64{sizeof samples[0]});
}

} // namespace kz
