#include "tests/atari/support/atari800.h"

#include "atari-client/machine/machine.h"
#include "tests/support/paths.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <zlib.h>

namespace kz::test {
namespace {

constexpr int bootFrames = 60;
constexpr int timeoutMs = 120'000;
constexpr int memorySize = 0xC000;

/// atari800 records its input, gzipped, and ends each frame's lines with a checksum of the picture.
quint32 lastRecordedChecksum(const QString& path)
{
    gzFile file = gzopen(QFile::encodeName(path), "rb");
    QByteArray last;
    for (std::array<char, 64> line{}; file && gzgets(file, line.data(), line.size());)
        last = line.data();
    gzclose(file);
    return last.trimmed().toUInt(nullptr, 16);
}

} // namespace

bool Atari800::isInstalled()
{
    return !QStandardPaths::findExecutable("atari800").isEmpty();
}

quint32 Atari800::checksumOf(const atari::Screen& screen)
{
    const std::vector<atari::Byte> pixels = screen.pixels();
    return quint32(adler32(1, pixels.data(), uInt(pixels.size())));
}

Atari800::Atari800(atari::Video video, Model model) : m_video(video), m_model(model), m_frames(bootFrames) {}

Atari800& Atari800::repeat(const Input& input, int frames)
{
    m_frames.insert(m_frames.end(), frames, input);
    return *this;
}

Atari800& Atari800::wait(int frames)
{
    return repeat({}, frames);
}

Atari800& Atari800::tap(atari::Key key)
{
    return repeat({.key = int(key)}, 2).wait(atari::Machine::framesPerKeystroke - 2);
}

Atari800& Atari800::type(const QString& text)
{
    for (const QChar character : text)
        tap(atari::keyFor(character).value());
    return *this;
}

Atari800& Atari800::hold(const atari::Joystick& joystick, int frames)
{
    return repeat({.joystick = joystick}, frames);
}

Atari800& Atari800::hold(const atari::ConsoleKeys& keys, int frames)
{
    return repeat({.console = keys}, frames);
}

QByteArray Atari800::playback() const
{
    // The number seeds RANDOM. The spare frames keep the file from ending, which would end the run.
    QString text = "Atari800 event recording, version: 1\n0\n";
    std::vector<Input> frames = m_frames;
    frames.resize(frames.size() + 2);
    for (const auto& [key, stick, console] : frames) {
        text += QString("%1 %2 %3\n%4\n255\n%5\n1\n1\n1\n0\n")
                    .arg(key)
                    .arg(int(key >= 0 && (key & 0x40)))
                    .arg(7 - console.start - 2 * console.select - 4 * console.option)
                    .arg(255 - stick.up - 2 * stick.down - 4 * stick.left - 8 * stick.right)
                    .arg(int(!stick.fire));
    }
    return text.toLatin1();
}

Atari800::Result Atari800::run(const QString& xexPath) const
{
    const QTemporaryDir folder;
    writeAll(folder.filePath("input"), playback());
    // The monitor cannot count frames, but it can break at two scan lines in turn.
    writeAll(folder.filePath("monitor"),
             QByteArray("bline 248\ncont\nbline 255\ncont\n").repeated(qsizetype(m_frames.size())) +
                 "write 0 bfff memory\nquit\n");

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", folder.path());
    environment.insert("SDL_VIDEODRIVER", "dummy");
    environment.insert("SDL_AUDIODRIVER", "dummy");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.setStandardInputFile(folder.filePath("monitor"));
    process.setStandardOutputFile(QProcess::nullDevice());
    QStringList arguments =
        QString(
            "-xl-rev altirra -800-rev altirra -basic-rev altirra -nosound -no-video-accel -turbo -monitor "
            "-playback input -record record")
            .split(' ');
    arguments << (m_model == Model::Atari800 ? "-atari" : "-xl")
              << (m_model == Model::XlWithBasic ? "-basic" : "-nobasic")
              << (m_video == atari::Video::Pal ? "-pal" : "-ntsc") << "-run"
              << QFileInfo(xexPath).absoluteFilePath();
    process.start("atari800", arguments);
    if (!process.waitForFinished(timeoutMs))
        return {"atari800 did not finish: " + process.errorString()};
    if (!QFile::exists(folder.filePath("memory")))
        return {"atari800 wrote no memory dump. " + process.readAllStandardError()};
    return {{}, readAll(folder.filePath("memory")), lastRecordedChecksum(folder.filePath("record"))};
}

std::vector<atari::ScreenRow> Atari800::Result::rows() const
{
    const auto byte = [&](int address) { return address < memory.size() ? atari::Byte(memory[address]) : 0; };
    const auto word = [&](int address) { return atari::Address(byte(address) | byte(address + 1) << 8); };
    const atari::Address font = byte(0x2F4) << 8;
    const int width = 24 + 8 * (byte(0x22F) & 3);

    std::vector<atari::ScreenRow> result;
    int list = word(0x230);
    atari::Address scan = 0;
    for (int count = 0; count < atari::Screen::height && list < memorySize; ++count) {
        const int instruction = byte(list++);
        const int mode = instruction & 0x0F;
        if (mode == 1 && (instruction & 0x40))
            break;
        if (mode == 1)
            list = word(list);
        if (mode < 2)
            continue;
        if (instruction & 0x40)
            scan = word(std::exchange(list, list + 2));
        const int fetched = width + (instruction & 0x10 ? 8 : 0);
        const int columns = mode >= 6 ? fetched / 2 : fetched;
        result.push_back({.mode = mode, .address = scan, .font = font, .codes = memory.mid(scan, columns)});
        scan += columns;
    }
    return result;
}

QStringList Atari800::Result::text() const
{
    return atari::Screen::textOf(rows());
}

} // namespace kz::test
