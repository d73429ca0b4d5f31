#pragma once

#include "engine/view/stream/receiver.h"
#include "engine/view/stream/sender.h"
#include "engine/wire/framing.h"
#include "netclient/link_simulator.h"

namespace kz::test {

/// A Sender and a Receiver joined by a simulated line, on a simulated clock of 20 ticks a second.
struct StreamRig {
    static constexpr int tickMs = 50;

    explicit StreamRig(const stream::Limits& limits, uint64_t seed = 1)
        : sender(limits)
        , down(seed)
        , up(seed + 1)
    {}

    /// Offers the scene, and lets one tick pass. `hurt` may change the frame on its way.
    void tick(const stream::Scene& scene, uint8_t tickNumber = 0,
              const std::function<void(QByteArray&)>& hurt = {})
    {
        if (sender.isDue(now, tickMs)) {
            QByteArray frame = sender.nextFrame(scene, tickNumber, lastInput, now);
            sent.emplace_back(now, static_cast<int>(frame.size()));
            if (hurt)
                hurt(frame);
            down.put(link, frame, static_cast<double>(now));
        }
        for (const stream::Millis end = now + tickMs; now < end; ++now)
            carry();
    }

    void report() { up.put(link, toFrame(encode(receiver.report())), static_cast<double>(now)); }

    /// Whether the client's picture is exactly the scene.
    bool shows(const stream::Scene& scene) const
    {
        const stream::Picture& picture = receiver.picture();
        std::vector<stream::Figure> wanted{scene.self};
        for (const stream::Actor& actor : scene.others())
            wanted.push_back(actor.figure);
        std::vector<stream::Figure> shown = picture.figures;
        for (auto* figures : {&wanted, &shown}) {
            std::erase(*figures, stream::Figure{});
            std::ranges::sort(*figures);
        }
        const auto sameLine = [](const stream::TextLine& line, const QByteArray& text) {
            return line.complete && line.text == text;
        };
        return picture.view == scene.view && picture.tiles == scene.tiles && picture.status == scene.status &&
               shown == wanted && std::ranges::equal(picture.lines, scene.lines, sameLine) &&
               picture.match == scene.match && picture.counters == scene.counters &&
               picture.weapon == scene.weapon && picture.sound == scene.sound && showsStrings(scene);
    }

    bool showsStrings(const stream::Scene& scene) const
    {
        const stream::Picture& picture = receiver.picture();
        std::vector<std::pair<stream::Figure, QByteArray>> wanted;
        if (scene.self.present && scene.names.contains(scene.selfId))
            wanted.emplace_back(scene.self, scene.names.value(scene.selfId));
        for (const stream::Actor& actor : scene.others()) {
            if (scene.names.contains(actor.id))
                wanted.emplace_back(actor.figure, scene.names.value(actor.id));
        }
        std::vector<std::pair<stream::Figure, QByteArray>> shown;
        for (int slot = 0; slot < std::ssize(picture.figures); ++slot) {
            if (const QByteArray name = picture.string(stream::Record::Name, slot); !name.isEmpty())
                shown.emplace_back(picture.figures[slot], name);
        }
        const auto has = [&](const auto& entry) {
            return picture.piecesOf(entry.first) == stream::TextLine{entry.second};
        };
        return std::ranges::is_permutation(shown, wanted) &&
               picture.string(stream::Record::Kinds) == scene.kinds &&
               std::ranges::all_of(scene.strings, has);
    }

    stream::Sender sender;
    stream::Receiver receiver;
    LinkProfile link;
    stream::Millis now = 0;
    uint8_t lastInput = 0;
    std::vector<std::pair<stream::Millis, int>> sent; ///< When each frame left, and its size.
    std::function<void()> onUpdate;
    std::function<void(const stream::Report&)> onReport;
    LinkSimulator down;
    LinkSimulator up;
    FrameSplitter downFrames{stream::maxBudget};
    FrameSplitter upFrames{stream::maxClientFrame};

private:
    void carry()
    {
        downFrames.append(down.take(static_cast<double>(now)));
        while (const auto frame = downFrames.next()) {
            if (const auto payload = fromFrame(*frame)) {
                if (receiver.take(*payload) && onUpdate)
                    onUpdate();
                report();
            }
        }
        upFrames.append(up.take(static_cast<double>(now)));
        while (const auto frame = upFrames.next()) {
            if (const auto payload = fromFrame(*frame)) {
                const auto arrived = std::get<stream::Report>(*stream::decodeClientMessage(*payload));
                sender.receive(arrived, now);
                if (onReport)
                    onReport(arrived);
            }
        }
    }
};

/// A 40x20 page with the player and `count` others, who all step at each call of stir().
struct Crowd {
    explicit Crowd(int count, uint64_t seed = 1) : random(seed)
    {
        scene.view = {0, {0, 0, pageWidth, pageHeight}};
        scene.tiles = QByteArray(qsizetype{pageWidth} * pageHeight, 0);
        scene.self = {true, 20, 10, 0, 100};
        while (std::ssize(others) < count)
            add();
    }

    void add()
    {
        const auto x = static_cast<uint8_t>(random.below(pageWidth));
        others.push_back({nextId++, {true, x, static_cast<uint8_t>(random.below(pageHeight)), 0x41, 100}});
        show();
    }

    void stir()
    {
        for (stream::Actor& actor : others) {
            Cell next{-1, 0};
            while (!Area{0, 0, pageWidth, pageHeight}.contains(next))
                next = stepped(actor.figure.cell(), allDirections[random.below(4)]);
            actor.figure.x = static_cast<uint8_t>(next.x);
            actor.figure.y = static_cast<uint8_t>(next.y);
        }
        show();
    }

    /// Puts `others` in the scene.
    void show() { scene.actors = stream::ActorSet(others); }

    Random random;
    std::vector<stream::Actor> others;
    stream::Scene scene;
    EntityId nextId = 1;
};

} // namespace kz::test
