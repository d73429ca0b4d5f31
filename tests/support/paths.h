#pragma once

#include <QString>

namespace kz::test {

/// A path from the root of the checkout.
QString sourcePath(const QString& relative);
QString fixturePath(const QString& relative);
/// A file in ../shared/samples, which holds other people's work and may be absent. Empty if it is.
QString samplePath(const QString& relative);
/// A file in the build's bin folder.
QString programPath(const QString& name);

QByteArray readAll(const QString& path);
void writeAll(const QString& path, const QByteArray& bytes);

} // namespace kz::test
