#include "pipeline/level/watch_list.h"

#include "pipeline/level/shapes/plane.h"

namespace orrery {
namespace {

/// The number that the value at `index` is compared with, if that is all that is done with it.
std::optional<std::int32_t> compared_number(std::span<const pack::Instruction> code, std::size_t index) {
    const pack::Instruction& next = code[index + 1];
    if (next.op == pack::Op::Number && pack::is_comparison(code[index + 2].op)) {
        return next.operand;
    }
    if (index > 0 && code[index - 1].op == pack::Op::Number && pack::is_comparison(next.op)) {
        return code[index - 1].operand;
    }
    return std::nullopt;
}

} // namespace

void WatchList::add(const std::vector<pack::Signal>& signals, std::uint32_t trigger) {
    if (signals.size() == 1) {
        add(signals.front(), trigger);
        return;
    }
    const auto [relay, is_new] =
        relays_.try_emplace(signals, pack::Signal::of(pack::Signal::Kind::Relay, relays_.size()));
    for (const pack::Signal signal : is_new ? std::span(signals) : std::span<const pack::Signal>()) {
        watches_.insert({signal, relay->second.bits});
    }
    add(relay->second, trigger);
}

void WatchList::add_inputs(std::span<const pack::Instruction> code, std::uint32_t trigger) {
    using Kind = pack::Signal::Kind;
    for (std::size_t index = 0; code[index].op != pack::Op::End; ++index) {
        const auto operand = static_cast<std::uint32_t>(code[index].operand);
        if (code[index].op == pack::Op::Variable) {
            add(pack::Signal::of(Kind::Variable, operand), trigger);
        } else if (code[index].op == pack::Op::Count || code[index].op == pack::Op::On) {
            add(pack::Signal::of(Kind::Census), trigger);
        } else if (code[index].op == pack::Op::Sensor) {
            add(pack::Signal::of(Kind::Sensor, operand), trigger);
            Marks& marks = gauges_[static_cast<pack::Sensor>(operand)];
            if (const std::optional<std::int32_t> number = compared_number(code, index)) {
                marks.readings.insert({*number, saturated_sum(*number, 1)});
            } else {
                marks.is_any_change = true;
            }
        }
    }
}

void WatchList::write(pack::Writer& writer) const {
    std::vector<pack::Gauge> gauges;
    std::vector<std::int32_t> readings;
    for (const auto& [sensor, marks] : gauges_) {
        pack::Gauge& gauge = gauges.emplace_back(pack::Gauge{sensor, next_index(readings)});
        if (!marks.is_any_change) {
            readings.insert(readings.end(), marks.readings.begin(), marks.readings.end());
        }
        gauge.mark_count = next_index(readings) - gauge.first_mark;
    }
    writer.add(pack::level_section::gauges, gauges);
    writer.add(pack::level_section::gauge_marks, readings);
    writer.add(pack::level_section::watches, std::vector(watches_.begin(), watches_.end()));
}

} // namespace orrery
