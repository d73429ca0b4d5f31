#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>

namespace CLI {
class App;
}

namespace kz::cli {

enum class Status : uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

/// Declares one command. A thin front for CLI11, whose header takes many seconds to compile in each file that
/// sees it. The targets must outlive parsing: keep them in a shared options struct that the action holds.
class Command {
public:
    Command(CLI::App& app, std::function<Status()>& chosen) : m_app(&app), m_chosen(&chosen) {}

    /// `example` is shown under the help.
    Command subcommand(const char* name, const char* help, const char* example = nullptr);

    /// A name without dashes is a positional argument. `shape` stands for the value in the help.
    void text(const char* name, const char* shape, QString& target, const char* help, bool required = false);
    void choice(const char* name, QString& target, const QStringList& choices, const char* help);
    void number(const char* name, int& target, int minimum, int maximum, const char* help);
    void number(const char* name, std::optional<int>& target, int minimum, int maximum, const char* help);
    void seconds(const char* name, std::optional<double>& target, const char* help);
    void seed(std::optional<uint64_t>& target, const char* help);
    void flag(const char* name, bool& target, const char* help);
    /// `parse` takes the value, and returns what is wrong with it, if anything. That is wrong usage.
    void custom(const char* name, const char* shape, const std::function<QString(const QString&)>& parse,
                const char* help, bool required = false);
    /// The same, for an option that may be given any number of times.
    void repeated(const char* name, const char* shape, const std::function<QString(const QString&)>& parse,
                  const char* help);
    /// The same, and each time with any number of values.
    void several(const char* name, const char* shape, const std::function<QString(const QString&)>& parse,
                 const char* help);
    /// The optional WORLD argument; `classic` by default.
    void world(QString& target);

    void action(std::function<Status()> run);

private:
    CLI::App* m_app;
    std::function<Status()>* m_chosen;
};

/// Parses the arguments, of which the first is the program, and runs the command that they name.
Status runCommandLine(const QStringList& arguments, const char* version);

} // namespace kz::cli
