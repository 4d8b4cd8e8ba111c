#pragma once

#include "formats/baked/pack_writer.h"
#include "runtime/things/trigger_data.h"

#include <map>
#include <set>

namespace orrery {

/// Works out which triggers each signal concerns.
class WatchList {
public:
    void add(pack::Signal signal, std::uint32_t trigger) { watches_.insert({signal, trigger}); }

    /// Watches several signals through one relay, which every trigger that waits for the same ones shares.
    void add(const std::vector<pack::Signal>& signals, std::uint32_t trigger);

    /// Watches all that an expression reads. `code` runs from its first instruction.
    void add_inputs(std::span<const pack::Instruction> code, std::uint32_t trigger);

    void write(pack::Writer& writer) const;

private:
    struct Marks {
        std::set<std::int32_t> readings;
        bool is_any_change = false;
    };

    std::set<pack::Watch> watches_;
    std::map<std::vector<pack::Signal>, pack::Signal> relays_;
    std::map<pack::Sensor, Marks> gauges_;
};

} // namespace orrery
