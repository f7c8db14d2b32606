// Declares the commands and their options to CLI11.
#include "game/app/options.hpp"

#include <CLI/CLI.hpp>
#include <charconv>

#include "game/app/commands.hpp"
#include "game/rules/preferences.hpp"

namespace lightwalk {
namespace {

/// The whole of `text` as a number within bounds. CLI11's own reading takes 010 for eight.
template <class Number>
std::optional<Number> number_in(std::string_view text, Number lowest, Number highest) {
  Number number{};
  const auto [rest, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_valid = failure == std::errc{} && rest == text.data() + text.size();
  return is_valid && number >= lowest && number <= highest ? std::optional(number) : std::nullopt;
}

ivec2 size_from(std::string_view text) {
  const size_t cross = std::min(text.find_first_of("xX"), text.size());
  const auto width = number_in(text.substr(0, cross), 1, limits::picture_side);
  const auto height =
      number_in(text.substr(std::min(cross + 1, text.size())), 1, limits::picture_side);
  if (width && height) return {*width, *height};
  throw Error(fmt::format("--size cannot be '{}'; write it like 1280x720, each side from 1 to {}",
                          text, limits::picture_side));
}

/// Adds options to one command.
class Command {
 public:
  Command(CLI::App& app, Options& options, const std::string& name, const std::string& help,
          const std::function<int(const Options&)>& run)
      : command_(*app.add_subcommand(name, help)), options_(options) {
    command_.callback([&options, run] { options.command = run; });
  }

  /// For a command that either succeeds or throws.
  Command(CLI::App& app, Options& options, const std::string& name, const std::string& help,
          void (*run)(const Options&))
      : Command(app, options, name, help, [run](const Options& given) {
          run(given);
          return 0;
        }) {}

  Command& world(bool required) {
    command_
        .add_option("WORLD", options_.world.name,
                    "A world file, a save, a shipped world's name, an OBJ model or a heightmap")
        ->required(required);
    number("--cell", "M", "Metres between a bare heightmap's samples", options_.world.cell, 1e-6f,
           1e9f);
    number("--columns", "N", "Samples in each row of a bare RAW file that is not square",
           options_.world.columns, 2, INT32_MAX);
    return choice("--encoding", "How a bare heightmap's colours or bytes stand for heights",
                  choice_names(HeightEncoding{}), options_.world.encoding);
  }

  Command& settings() {
    command_.add_option("--set", options_.world.settings, "Changes a value on loading; repeatable")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false);
    return *this;
  }

  /// These are short for settings of `split`.
  Command& split() {
    const auto add_setting = [&](const std::string& name, const std::string& shown,
                                 const std::string& help, const std::string& prefix) {
      command_.add_option(name, help)
          ->type_name(shown)
          ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
          ->each([&settings = options_.world.settings, prefix](const std::string& given) {
            settings.push_back(prefix + given);
          });
    };
    add_setting("--left", "PATH=VALUE", "Splits the view, with this on the left; repeatable",
                "split.left.");
    add_setting("--right", "PATH=VALUE", "The same for the right", "split.right.");
    command_.add_flag_callback(
        "--difference",
        [&settings = options_.world.settings] { settings.emplace_back("split.difference=true"); },
        "Shows how the two sides differ");
    return *this;
  }

  Command& pixel() {
    for (const int axis : {0, 1}) {
      number(axis == 0 ? "X" : "Y", "N", axis == 0 ? "Pixels from the left" : "Pixels from the top",
             options_.pixel[axis], 0, limits::picture_side - 1);
      command_.get_option(axis == 0 ? "X" : "Y")->required();
    }
    return *this;
  }

  Command& script() {
    text("--keys", "KEYS", "Taps these keys, one on each tick", options_.keys);
    text("--input", "FILE", "Plays a YAML list of events", options_.input);
    return number("--ticks", "N",
                  "Ticks of 1/60 s to run first; by default as many as the input takes",
                  options_.ticks, int64_t{0}, int64_t(limits::magnitude));
  }

  Command& bookmark() {
    return text("--bookmark", "NAME", "Looks from this bookmark", options_.bookmark);
  }

  Command& drawing() {
    add("--size", "WxH", "Size in pixels; 1280x720 by default",
        [&size = options_.size](const std::string& given) { size = size_from(given); });
    return quality();
  }

  Command& quality() {
    number("--msaa", "N", "Samples in a pixel; 0 is one at its centre", options_.msaa, 0, 64);
    return choice("--quality", "The preset; low is for a machine without a GPU",
                  {"low", "medium", "high"}, options_.quality);
  }

  Command& output(const std::string& help) {
    add("-o,--output", "OUT", help, [&path = options_.output](const std::string& given) {
      path = given;
    }).required();
    return *this;
  }

  Command& folder(const std::string& help) {
    add("DIR", "TEXT", help, [&path = options_.output](const std::string& given) {
      path = given;
    }).required();
    return *this;
  }

  Command& picture(const std::string& name, const std::string& help, Path& target) {
    add(name, "FILE", help, [&target](const std::string& given) { target = given; }).required();
    return *this;
  }

  Command& flag(const std::string& name, const std::string& help, bool& target) {
    command_.add_flag(name, target, help);
    return *this;
  }

  template <class Text>
  Command& text(const std::string& name, const std::string& shown, const std::string& help,
                Text& target) {
    add(name, shown, help, [&target](const std::string& given) { target = given; });
    return *this;
  }

  template <class Target, class Number>
  Command& number(const std::string& name, const std::string& shown, const std::string& help,
                  Target& target, Number lowest, Number highest) {
    add(name, shown, help, [=, &target](const std::string& given) {
      const std::optional<Number> value = number_in(given, lowest, highest);
      if (!value) {
        throw Error(fmt::format("{} cannot be '{}'; give a {}number from {} to {}", name, given,
                                std::is_integral_v<Number> ? "whole " : "", lowest, highest));
      }
      target = *value;
    });
    return *this;
  }

 private:
  CLI::Option& add(const std::string& name, const std::string& shown, const std::string& help,
                   const std::function<void(const std::string&)>& take) {
    return *command_.add_option_function<std::string>(name, take, help)->type_name(shown);
  }

  template <class Enum>
  Command& choice(const std::string& name, const std::string& help,
                  const std::vector<std::string_view>& names, std::optional<Enum>& target) {
    add(name, CLI::detail::join(names, "|"), help, [=, &target](const std::string& given) {
      const auto found = std::find(names.begin(), names.end(), CLI::detail::to_lower(given));
      if (found == names.end()) {
        throw Error(fmt::format("{} cannot be '{}'; {}", name, given, suggest(given, names)));
      }
      target = Enum(found - names.begin());
    });
    return *this;
  }

  CLI::App& command_;
  Options& options_;
};

void declare_commands(CLI::App& app, Options& options) {
  Command(app, options, "play", "Open the window; the word 'play' may be left out", play)
      .world(false)
      .settings()
      .script()
      .drawing()
      .split()
      .number("--ui-scale", "FACTOR", "Scales the text and panels", options.ui_scale,
              smallest_ui_scale, largest_ui_scale)
      .text("--saves", "DIR", "The folder for saves, screenshots and settings", options.saves)
      .text("--record", "FILE", "Writes the input to a file that --input replays", options.record);
  Command(app, options, "render", "Draw a picture without a window", render)
      .world(true)
      .output("The PNG file to write")
      .settings()
      .script()
      .drawing()
      .split()
      .bookmark()
      .number("--fps", "N", "Draws the whole run into the folder OUT, N frames for each second",
              options.frame_rate, 1, 1'000)
      .flag("--every-bookmark", "Draws each bookmark into the folder OUT", options.every_bookmark);
  Command(app, options, "probe", "Explain the colour of one pixel", probe)
      .world(true)
      .pixel()
      .settings()
      .script()
      .drawing()
      .bookmark();
  Command(app, options, "simulate", "Run ticks without OpenGL, and write a save", simulate)
      .world(true)
      .output("The save to write")
      .settings()
      .script();
  Command(app, options, "check", "Validate a world, model or heightmap, and describe it", check)
      .world(true)
      .settings();
  Command(app, options, "new", "Write a small world to start from", new_world)
      .folder("The folder for world.yaml");
  Command(app, options, "schema", "Print the JSON Schema of world files", print_schema);
  Command(app, options, "prepare", "Compile a world's shaders ahead of its first start", prepare)
      .world(true)
      .quality();
  Command(app, options, "bench", "Time frames from the world's bookmarks in turn", bench)
      .world(true)
      .settings()
      .drawing()
      .flag("--window", "Times the real window, from the camera, with its HUD", options.in_window)
      .flag("--inspector", "The same, with the inspector open", options.with_inspector)
      .text("--saves", "DIR", "The same, and again while it quick-saves there", options.saves)
      .number("--frames", "N", "Frames to time; 300 by default", options.frames, 1, 1'000'000);
  Command(app, options, "diff", "Compare two pictures; the exit status is 1 if they differ", diff)
      .picture("A", "The reference picture", options.pictures[0])
      .picture("B", "The picture to mark", options.pictures[1])
      .number("--tolerance", "N", "Levels of 255 by which a channel may be off; 0 by default",
              options.tolerance, 0, 255)
      .flag("--ignore-edges", "Forgives an edge that lies a pixel off", options.ignores_edges)
      .text("-o,--output", "OUT", "The PNG file for a heat map", options.output);
  Command(app, options, "compare", "Measure the shading methods, and write a report", compare)
      .output("The folder for index.html")
      .drawing()
      .number("--frames", "N", "Frames to time for each figure; 41 by default", options.frames, 1,
              1'000);
}

}  // namespace

std::optional<Options> parse_command_line(int count, const char* const* arguments) {
  Options options;
  CLI::App app("Lightwalk: walk through a lit landscape. Press h in the window for the controls.",
               "lightwalk");
  app.set_version_flag("--version", "Lightwalk " LIGHTWALK_VERSION);
  app.require_subcommand(1);
  declare_commands(app, options);

  // CLI11 takes its words last first.
  std::vector<std::string> words(std::make_reverse_iterator(arguments + count),
                                 std::make_reverse_iterator(arguments + 1));
  const std::string first = words.empty() ? "" : words.back();
  const bool has_command =
      !app.get_subcommands([&](CLI::App* command) { return command->check_name(first); }).empty();
  if (!has_command && !app.get_option_no_throw(first)) words.emplace_back("play");
  try {
    app.parse(words);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw Error(
        fmt::format("{}; see 'lightwalk {}--help'", error.what(), has_command ? first + ' ' : ""));
  }
  options.is_bare = app.get_subcommand("play")->count("WORLD") == 0 && options.keys.empty() &&
                    options.input.empty() && !options.ticks && options.world.settings.empty();
  return options;
}

}  // namespace lightwalk
