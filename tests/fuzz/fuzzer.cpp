#include "tests/fuzz/fuzzer.h"

#include "engine/world/formats/world_reader.h"

#include <QDir>

#include <span>

namespace kz::fuzz {
namespace {

constexpr QByteArrayView mark = "\xfe<>";

void writeSeeds(const QDir& corpus)
{
    int number = 0;
    for (const QByteArray& seed : seeds()) {
        QFile file(corpus.filePath(QString("seed-%1").arg(++number)));
        require(file.open(QIODevice::WriteOnly) && file.write(seed) == seed.size(), "the corpus is writable");
    }
}

} // namespace

void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

QByteArray joined(const QByteArrayList& messages)
{
    return messages.join(mark);
}

std::vector<std::vector<char>> messagesIn(const QByteArray& input)
{
    std::vector<std::vector<char>> messages;
    for (qsizetype start = 0; start < input.size();) {
        const qsizetype found = input.indexOf(mark, start);
        const qsizetype end = found < 0 ? input.size() : found;
        if (end > start)
            messages.emplace_back(input.begin() + start, input.begin() + end);
        start = end + mark.size();
    }
    return messages;
}

QByteArray smallWorldText()
{
    return R"(format = 1
[rules]
rounds = 3 # odd
[[mob]]
name = "Hunter"
behaviour = "hunt"
bonus = -1.5
[[mob]]
name = "Sentry"
behaviour = "patrol"
[[level]]
name = "One"
map = '''
..#~._
.%....
'''
[[level.spawn]]
what = "player"
area = [0, 0, 2, 2]
[[level.spawn]]
what = "Hunter"
respawn_ms = 100
[[level.spawn]]
what = "Sentry"
route = [[3, 1], [5, 1]]
[[level.portal]]
at = [4, 0]
to = "Two"
arrive = [0, 0]
[[level]]
name = "Two"
map = "..."
)";
}

SharedWorld smallWorld()
{
    return std::make_shared<const World>(readWorld(smallWorldText()).world.value());
}

} // namespace kz::fuzz

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's interface.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    for (const char* argument : std::span(*arguments, *count).subspan(1)) {
        if (QFileInfo(argument).isDir())
            kz::fuzz::writeSeeds(QDir(argument));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    kz::fuzz::tryInput(QByteArray::fromRawData(data, static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
