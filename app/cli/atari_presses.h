#pragma once

#include "atari-client/machine/keyboard.h"

#include <deque>

namespace kz::atari {
class Machine;
}

namespace kz::cli {

/// A script for the stick and the keys, such as "wait:2 right:0.5 up+fire tab".
class AtariPresses {
public:
    /// Adds its steps, or gives what is wrong with it.
    QString add(const QString& script);
    /// Call it between frames.
    void play(atari::Machine& machine);

private:
    struct Step {
        std::optional<atari::Key> key;
        atari::Joystick stick;
        atari::ConsoleKeys console;
        double seconds = 0;

        /// False for an unknown name.
        bool hold(const QString& name);
    };

    std::deque<Step> m_steps;
    double m_nextAt = 0;
};

} // namespace kz::cli
