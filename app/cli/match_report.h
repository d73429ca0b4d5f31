#pragma once

#include "engine/balance/matches/studies.h"
#include "engine/balance/tuning/sensitivity.h"

#include <QJsonArray>
#include <QJsonObject>

/// The answers about whole matches, in words and tables and as JSON.
namespace kz::cli {

/// Those that were asked for.
struct MatchStudies {
    std::optional<SkillStudy> skill;
    std::optional<WorthStudy> worth;
    std::optional<Sensitivity> sensitivity;
};

void printFindings(const Findings& findings);
void printMatchReport(const World& world, const PlayedMatches& matches, const MatchStudies& studies);

QJsonArray findingsJson(const Findings& findings);
QJsonArray intervalJson(const Estimate& estimate);
/// As a file writes it.
double writtenValue(const Tunable& tunable, int value);
QJsonObject matchReportJson(const World& world, const PlayedMatches& matches, const MatchStudies& studies);
QJsonArray eachMatchJson(const PlayedMatches& matches);
QJsonArray eachDeathJson(const World& world, const std::vector<Death>& deaths);

} // namespace kz::cli
