#include "engine/record/recording.h"
#include "engine/record/verify.h"
#include "engine/sim/game.h"
#include "tests/fuzz/fuzzer.h"

#include <QTemporaryFile>

namespace kz::fuzz {
namespace {

using namespace record;

constexpr Position mostFrames = 64;

void play(const QByteArray& bytes)
{
    QTemporaryFile file;
    require(file.open() && file.write(bytes) == bytes.size() && file.flush(), "a file can be written");
    QString error;
    const auto recording = Recording::open(file.fileName(), error);
    require(recording || !error.isEmpty(), "a refusal says why");
    if (!recording)
        return;
    for (const Detail detail : {Detail::Whole, Detail::NoBodies}) {
        Playhead playhead(*recording, detail);
        playhead.seek(std::min(recording->last(), mostFrames));
        playhead.seek(recording->positionAt(0.1));
    }
    verify(*recording);
}

} // namespace

QByteArrayList seeds()
{
    Game game(smallWorld(), 1);
    FrameEncoder encoder;
    GameView view;
    view.clients = {{1, "ann", Protocol::Stream}};
    for (const Input& given :
         std::initializer_list<Input>{input::Join{"ann"}, input::Reseed{7}, input::Announce{"hello"},
                                      input::Move{game.board().size(), Direction::Right}}) {
        game.apply(given);
        game.tick();
        view.show(game.state());
        view.events = game.takeEvents();
        view.clients.front().bytesOut += 10;
        const Proof proof = Proof::of({{given}, true}, game.state());
        encoder.add({view, false, &proof, &game.state()});
    }
    const Block block = encoder.flush().value();
    return {fileHeader() + BlockPacker(BlockPacker::Effort::Quick).pack(block),
            joined({block.columns.begin(), block.columns.end()})};
}

/// A mutated file seldom gets past its checksums, so other inputs are taken as a chapter's columns and
/// packed.
void tryInput(const QByteArray& input)
{
    if (input.startsWith(fileMagic))
        return play(input);
    Block block{{.rate = 20, .cut = true, .firstTick = 1, .lastTick = 4, .frames = 4}, {}};
    const auto columns = messagesIn(input);
    for (size_t column = 0; column < std::min(columns.size(), block.columns.size()); ++column)
        block.columns[column] = QByteArrayView(columns[column]).toByteArray();
    play(fileHeader() + BlockPacker(BlockPacker::Effort::Quick).pack(block));
}

} // namespace kz::fuzz
