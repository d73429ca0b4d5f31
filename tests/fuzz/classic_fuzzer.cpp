#include "engine/wire/classic/messages.h"
#include "engine/wire/names.h"
#include "tests/fuzz/dissection.h"

namespace kz::fuzz {
namespace {

using namespace classic;

constexpr std::array dialects{Protocol::ClassicLong, Protocol::ClassicShort, Protocol::ClassicArticle};

void tryName(const QByteArray& sent)
{
    const QString name = playerName(sent);
    require(!name.isEmpty() && name.toUtf8().size() <= maxPlayerNameBytes, "a name is 1 to 31 bytes");
    require(name == plainText(name), "a name is plain text");
    const QByteArray line = Phrase::defeat(name, name).fitted(maxStateMessage);
    require(line.size() <= maxStateMessage &&
                std::ranges::all_of(line, [](char letter) { return letter >= ' ' && letter <= '~'; }),
            "a message fits a stock client");
}

} // namespace

QByteArrayList seeds()
{
    QByteArrayList all{encode(HelloRequest{"1.3"}) + encode(JoinRequest{"Zo\xc3\xab"}) +
                       encode(MoveRequest{'u'}) + encode(StateRequest{})};
    for (const Protocol dialect : dialects) {
        all << encode(JoinReply{"player_1", {3, 4}, 100}, dialect) +
                   encode(MoveReply{{3, 5}, 100, true, "ann defeats bob!", "player_2"}, dialect) +
                   encode(StateReply{7, "hello", {{'M', {1, 2}}, {'H', {3, 4}}}}, dialect);
    }
    return all;
}

void tryInput(const QByteArray& input)
{
    for (ByteReader reader(input); const auto request = decodeRequest(reader);) {
        if (const auto* join = std::get_if<JoinRequest>(&*request))
            tryName(join->name);
    }
    requireDissection(Protocol::ClassicLong, Flow::ToHost, input);
    for (const Protocol dialect : dialects) {
        for (ByteReader reader(input); decodeReply(reader, dialect);) {
        }
        requireDissection(dialect, Flow::ToClient, input);
    }
}

} // namespace kz::fuzz
