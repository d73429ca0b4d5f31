#pragma once

#include "app/studio/balance/matches/match_report.h"
#include "app/studio/balance/plots/bar_plot.h"
#include "engine/balance/matches/studies.h"

namespace kz {

BarChart winsChart(const MatchReport& report);
BarChart startsChart(const MatchReport& report);
BarChart funnelChart(const MatchReport& report);
BarChart skillChart(const SkillStudy& study);
BarChart worthChart(const WorthStudy& study);

} // namespace kz
