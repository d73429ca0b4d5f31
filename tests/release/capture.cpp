#include "tests/release/capture.h"

#include "engine/wire/framing.h"
#include "tests/support/paths.h"
#include "tests/support/worlds.h"

namespace kz::test {

QString releasedPath(const QString& name)
{
    return fixturePath("release-1/" + name);
}

World releasedWorld(const QString& name)
{
    return bundledWorld(releasedPath(name));
}

Capture Capture::load()
{
    Capture capture;
    for (const QByteArray& line : readAll(releasedPath("every-rule.wire")).trimmed().split('\n')) {
        const QByteArrayList words = line.split(' ');
        const QByteArray rest = words.mid(1).join(' ');
        if (words[0] == "tick")
            capture.ticksBefore = rest.toInt();
        else if (words[0] == "beat")
            capture.steps.push_back({CaptureStep::Beat, {}, {}});
        else if (words[0] == "say")
            capture.steps.push_back({CaptureStep::Say, {}, rest});
        else if (words[0] == "world")
            capture.steps.push_back({CaptureStep::ChangeWorld, {}, rest});
        else
            capture.steps.push_back({words.at(1) == ">" ? CaptureStep::ToHost : CaptureStep::ToClient,
                                     words[0], QByteArray::fromHex(words.at(2))});
    }
    return capture;
}

QByteArray Capture::bytes(const QByteArray& client, CaptureStep::Kind direction) const
{
    QByteArray all;
    for (const CaptureStep& step : steps) {
        if (step.kind == direction && step.client == client)
            all += step.data;
    }
    return all;
}

QByteArrayList payloadsIn(const QByteArray& bytes)
{
    QByteArrayList payloads;
    for (const QByteArray& frame : bytes.left(bytes.lastIndexOf('\0')).split('\0')) {
        if (!frame.isEmpty())
            payloads << fromFrame(QByteArray(frame + '\0')).value_or(QByteArray());
    }
    return payloads;
}

} // namespace kz::test
