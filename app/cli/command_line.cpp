#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "engine/world/formats/world_file.h"

#include <CLI/CLI.hpp>

namespace kz::cli {
namespace {

using Parser = std::function<QString(const QString&)>;

CLI::Option* addOption(CLI::App& app, const char* name, const char* shape, const Parser& parse,
                       const std::string& help)
{
    const auto take = [name, parse](const CLI::results_t& values) {
        for (const std::string& value : values) {
            if (const QString fault = parse(QString::fromStdString(value)); !fault.isEmpty())
                throw CLI::ValidationError(name, fault.toStdString());
        }
        return true;
    };
    // From version 2.4, CLI11 refuses a name such as HOST:PORT.
    if (std::string_view(name).find(':') != std::string_view::npos)
        return app.add_option("ADDRESS", take, help)->type_name(name);
    return app.add_option(name, take, help)->type_name(shape);
}

template <typename Target>
Parser wholeNumber(Target& target, int minimum, int maximum)
{
    return [&target, minimum, maximum](const QString& value) {
        bool valid = false;
        const int parsed = value.toInt(&valid);
        if (!valid || parsed < minimum || parsed > maximum)
            return QString("must be a whole number from %1 to %2, not \"%3\"")
                .arg(minimum)
                .arg(maximum)
                .arg(value);
        target = parsed;
        return QString();
    };
}

} // namespace

Command Command::subcommand(const char* name, const char* help, const char* example)
{
    CLI::App* child = m_app->require_subcommand(0, 1)->add_subcommand(name, help);
    child->footer(example != nullptr ? std::string("Example:\n  ") + example : std::string());
    return {*child, *m_chosen};
}

void Command::custom(const char* name, const char* shape, const Parser& parse, const char* help,
                     bool required)
{
    addOption(*m_app, name, shape, parse, help)->required(required);
}

void Command::repeated(const char* name, const char* shape, const Parser& parse, const char* help)
{
    addOption(*m_app, name, shape, parse, help)->trigger_on_parse();
}

void Command::several(const char* name, const char* shape, const Parser& parse, const char* help)
{
    addOption(*m_app, name, shape, parse, help)->expected(1, -1)->allow_extra_args()->take_all();
}

void Command::text(const char* name, const char* shape, QString& target, const char* help, bool required)
{
    const auto take = [&target](const QString& value) {
        target = value;
        return QString();
    };
    addOption(*m_app, name, shape, take, help)->required(required)->default_str(target.toStdString());
}

void Command::choice(const char* name, QString& target, const QStringList& choices, const char* help)
{
    const auto take = [&target, choices](const QString& value) {
        target = value;
        return choices.contains(value) ? QString()
                                       : QString("must be %1, not \"%2\"").arg(choices.join(" or "), value);
    };
    addOption(*m_app, name, qPrintable(choices.join('|')), take, help)->default_str(target.toStdString());
}

void Command::number(const char* name, int& target, int minimum, int maximum, const char* help)
{
    addOption(*m_app, name, "N", wholeNumber(target, minimum, maximum), help)
        ->default_str(std::to_string(target));
}

void Command::number(const char* name, std::optional<int>& target, int minimum, int maximum, const char* help)
{
    addOption(*m_app, name, "N", wholeNumber(target, minimum, maximum), help);
}

void Command::seconds(const char* name, std::optional<double>& target, const char* help)
{
    const auto take = [&target](const QString& value) {
        constexpr double longest = 2'000'000;
        target = QString(value).replace(',', '.').toDouble();
        const bool valid = *target > 0 && *target <= longest;
        return valid ? QString()
                     : QString("must be seconds, above 0 and at most 2000000, not \"%1\"").arg(value);
    };
    addOption(*m_app, name, "S", take, help);
}

void Command::seed(std::optional<uint64_t>& target, const char* help)
{
    const auto take = [&target](const QString& value) {
        bool valid = false;
        target = value.toULongLong(&valid);
        return valid ? QString() : QString("must be a whole number, 0 or more, not \"%1\"").arg(value);
    };
    addOption(*m_app, "--seed", "N", take, help);
}

void Command::flag(const char* name, bool& target, const char* help)
{
    m_app->add_flag(name, target, std::string(help));
}

void Command::world(QString& target)
{
    target = "classic";
    text("WORLD", "", target,
         qPrintable("A world or map file, or a bundled world: " + bundledWorldNames().join(", ")));
}

void Command::action(std::function<Status()> run)
{
    m_app->callback([chosen = m_chosen, run = std::move(run)] { *chosen = run; });
}

Status runCommandLine(const QStringList& arguments, const char* version)
{
    CLI::App app("Hosts, watches, checks and tunes KillZone games without a window.", "killzone");
    app.allow_windows_style_options(false); // A path may start with a slash there too.
    app.set_version_flag("--version", std::string("killzone ") + version);
    app.footer("Run `killzone COMMAND --help` for a command's options.\n"
               "Exit status: 0 done, 1 bad input or failure, 2 wrong usage.");
    std::function<Status()> chosen;
    Command root(app, chosen);
    addAllCommands(root);
    std::vector<std::string> lastFirst;
    for (const QString& argument : arguments.mid(1))
        lastFirst.insert(lastFirst.begin(), argument.toStdString());
    try {
        app.parse(lastFirst);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Status::Done : Status::WrongUsage;
    }
    if (chosen)
        return chosen();
    std::cerr << app.help();
    return Status::WrongUsage;
}

} // namespace kz::cli
