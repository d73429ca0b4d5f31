#include "tests/atari/machine/probe.h"

#include "tests/support/paths.h"

namespace kz::test {
namespace {

using atari::Address;

constexpr Address dcb = 0x300;
constexpr Address inPointer = 0x80;
constexpr Address inbox = 0x4000;
constexpr Address outbox = 0x8000;

void pokeWord(atari::Machine& machine, Address address, int value)
{
    machine.poke(address, atari::Byte(value));
    machine.poke(address + 1, atari::Byte(value >> 8));
}

void pokeBytes(atari::Machine& machine, Address address, const QByteArray& bytes)
{
    for (const char byte : bytes)
        machine.poke(address++, atari::Byte(byte));
}

} // namespace

atari::Xex testProgram(const QString& name)
{
    return atari::Xex::read(programPath("test-programs/" + name + ".xex"));
}

atari::Xex programOf(const QByteArray& hex)
{
    return {.segments = {{0x2000, QByteArray::fromHex(hex)}}};
}

Probe::Probe(const atari::Settings& settings, atari::Network* realNetwork)
    : machine(realNetwork ? *realNetwork : network, settings)
    , labels(programPath("test-programs/probe.lbl"))
{
    machine.load(testProgram("probe"));
    if (!machine.runUntil([&] { return machine.peek(labels["ready"]) != 0; }, 20))
        qFatal("The probe did not start. %s", qPrintable(machine.stopReason()));
}

int Probe::call(const QString& routine, int argument, int mostFrames)
{
    const Address request = labels["request"];
    machine.poke(labels["argument"], atari::Byte(argument));
    pokeWord(machine, request, labels[routine]);
    const bool returned = machine.runUntil([&] { return machine.peek(request + 1) == 0; }, mostFrames);
    return returned ? machine.peek(labels["result"]) : hung;
}

int Probe::fetch(Address address)
{
    pokeWord(machine, labels["target"], address);
    return call("fetch");
}

void Probe::store(Address address, int value)
{
    pokeWord(machine, labels["target"], address);
    call("store", value);
}

void Probe::prepare(atari::Machine& machine, const Request& request)
{
    const char direction = request.replySize ? '\x40' : request.payload.isEmpty() ? '\0' : '\x80';
    pokeBytes(machine, dcb, QByteArray(1, char(request.device)) + '\1' + char(request.command) + direction);
    pokeWord(machine, dcb + 4, outbox);
    pokeWord(machine, dcb + 6, 15);
    pokeWord(machine, dcb + 8, request.replySize + int(request.payload.size()));
    pokeWord(machine, dcb + 10, request.aux);
    pokeBytes(machine, outbox, request.payload);
}

int Probe::sio(const Request& request, int mostFrames)
{
    prepare(machine, request);
    const int result = call("call_sio", 0, mostFrames);
    reply = machine.peek(outbox, request.replySize);
    return result;
}

Probe::Request Probe::opening(const QByteArray& address)
{
    return {.command = 'O', .aux = 12, .payload = address.leftJustified(256, '\0')};
}

int Probe::open(const QByteArray& address, int mostFrames)
{
    return sio(opening(address), mostFrames);
}

int Probe::read(int count, int mostFrames)
{
    return sio({.command = 'R', .aux = count, .replySize = count}, mostFrames);
}

int Probe::write(const QByteArray& bytes)
{
    return sio({.command = 'W', .aux = int(bytes.size()), .payload = bytes});
}

QString Probe::status()
{
    if (const int result = sio({.command = 'S', .replySize = 4}); result != 1)
        return QString("error %1").arg(result);
    return QString("%1,%2,%3")
        .arg(machine.peekWord(outbox))
        .arg(machine.peek(outbox + 2))
        .arg(machine.peek(outbox + 3));
}

int Probe::enableStream(const QByteArray& host, quint16 port, int flags, int audf3)
{
    const QByteArray request = host + '\0' + char(flags) + char(audf3);
    return sio({0x70, 0xF0, port >> 8 | (port & 0xFF) << 8, request.leftJustified(64, '\0')});
}

void Probe::startStream(int audf3)
{
    enableStream("server", 6809, machine.settings().video == atari::Video::Pal ? 0x17 : 0x07, audf3);
    call("start_stream", audf3);
}

void Probe::send(const QByteArray& bytes)
{
    pokeBytes(machine, outbox, bytes);
    pokeWord(machine, labels["out_end"], outbox + int(bytes.size()));
    call("send");
}

QByteArray Probe::received() const
{
    return machine.peek(inbox, machine.peekWord(inPointer) - inbox);
}

} // namespace kz::test
