#include "engine/wire/discovery.h"
#include "tests/fuzz/fuzzer.h"

namespace kz::fuzz {

using namespace discovery;

QByteArrayList seeds()
{
    return {encodeQuery(7), encodeReply({7, 6809, 2, 64, "Keep"})};
}

void tryInput(const QByteArray& input)
{
    require(!decodeQuery(input) || input.size() >= querySize, "a short query is not answered");
    if (const auto reply = decodeReply(input))
        require(encodeReply(*reply).size() <= querySize, "no reply is longer than a query");
}

} // namespace kz::fuzz
