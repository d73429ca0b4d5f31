#include "app/cli/network_options.h"

namespace kz::cli {

void addAddress(Command& command, const char* name, Address& target, const char* help, bool required)
{
    const auto parse = [&target](const QString& text) {
        const auto address = parseAddress(text);
        target = address.value_or(Address{});
        return address ? QString() : QString("must be like 127.0.0.1:6809, not \"%1\"").arg(text);
    };
    command.custom(name, name[0] == '-' ? "HOST:PORT" : "", parse, help, required);
}

void addPort(Command& command, const char* name, std::optional<quint16>& target, const QString& help)
{
    const QString shape = "PORT=" + (target ? QString::number(*target) : QString("off"));
    const auto parse = [&target](const QString& text) {
        bool valid = false;
        const quint16 port = text.toUShort(&valid);
        target = valid ? std::optional(port) : std::nullopt;
        return valid || text == "off" ? QString()
                                      : QString("must be 0 to 65535 or off, not \"%1\"").arg(text);
    };
    command.custom(name, qPrintable(shape), parse, qPrintable(help));
}

} // namespace kz::cli
