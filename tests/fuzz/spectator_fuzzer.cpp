#include "engine/view/follower.h"
#include "engine/wire/framing.h"
#include "engine/wire/spectator/lockstep.h"
#include "engine/wire/spectator/view_codec.h"
#include "tests/fuzz/dissection.h"

namespace kz::fuzz {
namespace {

using namespace spectator;

void requireDrawable(const GameView& view)
{
    for (const Body& body : view.bodies) {
        require(!body.alive || (body.level < view.world->levels.size() &&
                                (body.role != Role::Mob || body.type < view.world->mobs.size()) &&
                                body.target.value_or(0) < view.bodies.size()),
                "a living body refers only to what there is");
    }
    for (const Event& event : view.events)
        event.describe();
}

} // namespace

QByteArrayList seeds()
{
    Game game(smallWorld(), 1);
    const EntityId ann = game.apply(input::Join{"ann"}).player;
    World edited = game.world();
    edited.mobs.front().name = "Wolf";
    const std::vector<ClientInfo> clients{{1, "ann", Protocol::Stream, ann, 128, 20, 30, 40}};
    GameView view;
    view.clients = clients;
    view.show(game.state());
    QByteArrayList deltas{encodeKeyframe(view)};
    QByteArrayList beats{encodeSnapshot(game.state(), false, clients)};
    for (const Input& given : std::initializer_list<Input>{
             input::Reseed{7}, input::Join{"bob"}, input::Move{ann, Direction::Down, 1}, input::Respawn{ann},
             input::Announce{"hello"}, input::Edit{std::make_shared<const World>(edited)},
             input::Leave{ann}}) {
        game.apply(given);
        game.tick();
        const GameView before = view;
        view.show(game.state());
        view.events = game.takeEvents();
        deltas << encodeDelta(before, view);
        beats << encodeBeat({{given}, true}, game.state(), false, clients, clients);
    }
    return {joined(deltas), joined(beats), joined(deltas.first(2)), joined(beats.first(2))};
}

void tryInput(const QByteArray& input)
{
    GameView byDeltas;
    GameView inLockstep;
    Follower follower;
    for (const QByteArrayView payload : messagesIn(input)) {
        if (applyFrame(byDeltas, payload))
            requireDrawable(byDeltas);
        if (follower.apply(inLockstep, payload) == Follower::Result::InStep)
            requireDrawable(inLockstep);
        requireDissection(Protocol::Spectator, Flow::ToClient, toFrame(payload));
    }
}

} // namespace kz::fuzz
