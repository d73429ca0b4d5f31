#pragma once

#include "atari-client/machine/settings.h"

#include <QHash>
#include <QString>

namespace kz::test {

/// A program's addresses by name, from the file that `ld65 -Ln` writes. C names begin with an underscore.
class Labels {
public:
    explicit Labels(const QString& path);

    /// Aborts the test run on an unknown name.
    atari::Address operator[](const QString& name) const;

private:
    QHash<QString, atari::Address> m_addresses;
};

} // namespace kz::test
