#include "engine/view/stream/receiver.h"
#include "engine/view/stream/sender.h"
#include "engine/wire/framing.h"
#include "engine/wire/stream/update.h"
#include "tests/fuzz/dissection.h"

namespace kz::fuzz {
namespace {

using namespace stream;

constexpr int tickMs = 50;

Scene sceneFor(const Limits& limits, Millis now)
{
    const int width = std::min(limits.width, 12);
    Scene scene{.view = {0, {0, 0, width, 1}}, .tiles = QByteArray(width, 3), .self = {true, 0, 0, 0, 100}};
    scene.actors = ActorSet({{1, {true, static_cast<uint8_t>(now / tickMs % width), 0, 0x82, 100}}});
    scene.lines[NoticeLine] = "It is " + QByteArray::number(now);
    return scene;
}

void tryFraming(const QByteArray& input)
{
    require(recogniseOpening(input).start <= input.size(), "an opening starts within its bytes");
    FrameSplitter splitter(maxClientFrame);
    QByteArray pieces;
    for (const QByteArray& half : {input.left(input.size() / 2), input.mid(input.size() / 2)}) {
        splitter.append(half);
        while (const auto frame = splitter.next()) {
            pieces += *frame;
            requireDissection(Protocol::Stream, Flow::ToHost, *frame);
        }
    }
    require(input.startsWith(pieces), "the splitter loses nothing");
}

/// The host's end, which answers whatever it is told with updates.
struct HostEnd {
    void take(QByteArrayView payload)
    {
        const auto message = decodeClientMessage(payload);
        if (!message)
            return;
        if (const auto* hello = std::get_if<Hello>(&*message); hello != nullptr && hello->limits.isValid())
            sender.emplace(limits = hello->limits);
        if (const auto* report = std::get_if<Report>(&*message); report != nullptr && sender)
            sender->receive(*report, now);
        now += tickMs;
        if (sender && sender->isDue(now, tickMs)) {
            require(sender->nextFrame(sceneFor(limits, now), 0, 0, now).size() <= limits.budget,
                    "an update is within its budget");
        }
    }

    Limits limits;
    std::optional<Sender> sender;
    Millis now = 0;
};

void takeAsPlayer(Receiver& receiver, QByteArrayView payload)
{
    if (const auto greeting = decodeGreeting(payload)) {
        if (const auto* welcome = std::get_if<Welcome>(&*greeting))
            receiver.welcome(*welcome);
    } else if (isUpdate(payload)) {
        receiver.take(payload);
    }
    receiver.act(static_cast<Action>(payload.size() % 5));
    receiver.predictedCell();
    require(toFrame(encode(receiver.report())).size() <= maxClientFrame, "a report fits a frame");
}

} // namespace

QByteArrayList seeds()
{
    const Limits limits;
    Sender sender(limits);
    Receiver receiver;
    QByteArrayList up{encode(Hello{.name = "ann"})};
    QByteArrayList down{encode(Greeting(Refusal::because(Refusal::Full))), encode(Greeting(Welcome{}))};
    for (Millis now = 0; now < 200 && sender.isDue(now, tickMs); now += tickMs) {
        down << fromFrame(sender.nextFrame(sceneFor(limits, now), 0, 0, now)).value();
        receiver.take(down.last());
        receiver.act(Action::Right);
        sender.receive(receiver.report(), now);
        up << encode(receiver.report());
    }
    return {joined(up), joined(down), "REGISTER" + toFrame(up.first()) + toFrame(up.last())};
}

void tryInput(const QByteArray& input)
{
    tryFraming(input);
    HostEnd host;
    Receiver receiver;
    for (const QByteArrayView payload : messagesIn(input)) {
        host.take(payload);
        takeAsPlayer(receiver, payload);
        const QByteArray frame = toFrame(payload);
        require(fromFrame(frame) == payload.toByteArray(), "a frame gives its payload back");
        for (const Flow flow : {Flow::ToHost, Flow::ToClient})
            requireDissection(Protocol::Stream, flow, frame);
    }
}

} // namespace kz::fuzz
