// The report's verdicts, wording, charts and markup, from figures that are made up here.
#include "game/report/chart.hpp"
#include "game/report/findings.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

/// Job 0 takes 1 ms and job 1 takes `other`, except in `upsets` rounds, which go the other way.
Race race_of(double other, int rounds = 15, int upsets = 0) {
  Race race{{std::vector<double>(rounds, 1), std::vector<double>(rounds, other)}};
  for (int i = 0; i < upsets; ++i) std::swap(race.times[0][i], race.times[1][i]);
  return race;
}

TEST(Race, QuantilesAreInterpolated) {
  const Race race{{{{4, 1, 2, 9}, {7}}}};
  EXPECT_DOUBLE_EQ(race.median(0), 3);
  EXPECT_DOUBLE_EQ(race.quantile(0, 0.25), 1.75);
  EXPECT_DOUBLE_EQ(race.quantile(0, 1), 9);
  EXPECT_DOUBLE_EQ(race.median(1), 7);
}

// Either side wins 13 of 15 tosses with a chance of 2·121 / 2¹⁵ = 0.7%, and 12 with 3.5%.
// It wins all of 8 with 0.8%, and all of 7 with 1.6%.
TEST(Race, AWinnerMustBeatBothChanceAndFivePercent) {
  EXPECT_EQ(race_of(2, 15, 2).winner(), 0);
  EXPECT_EQ(race_of(0.5, 15, 2).winner(), 1);
  EXPECT_EQ(race_of(2, 15, 3).winner(), std::nullopt);
  EXPECT_EQ(race_of(2, 8).winner(), 0);
  EXPECT_EQ(race_of(2, 7).winner(), std::nullopt);
  EXPECT_EQ(race_of(1.06).winner(), 0);
  EXPECT_EQ(race_of(1.04).winner(), std::nullopt);
  EXPECT_EQ(race_of(2, 1000, 400).winner(), 0);
  EXPECT_EQ(race_of(2, 1000, 480).winner(), std::nullopt);
}

TEST(Race, JobsTakeTurnsToGoFirst) {
  std::string order;
  const Race race = run_race(3, [&](int job) { order += "ab"[job]; });
  EXPECT_EQ(order, "abbaabbaab");
  EXPECT_EQ(race.times[0].size(), 3);
  EXPECT_EQ(race.times[1].size(), 3);
}

TEST(Findings, NameOnlyARealWinner) {
  EXPECT_EQ(outcome(race_of(0.5), {"A", "B"}),
            "B is 2.00 times as fast as A (0.50 against 1.00 ms)");
  EXPECT_EQ(outcome(race_of(3, 15, 5), {"A", "B"}),
            "A takes 1.00 ms and B 3.00 ms, which these rounds cannot tell apart");
}

TEST(Findings, FollowTheFigures) {
  ShadingResults results{.meshes = {{20, {.max_error = 90}, race_of(2)},
                                    {80, {.max_error = 9}, race_of(2)},
                                    {320, {.max_error = 5}, race_of(1)},
                                    {1280, {.max_error = 2}, race_of(0.5)}},
                         .usual_detail = 1,
                         .matching_detail = 3,
                         .equal_looks = race_of(0.5)};
  EXPECT_TRUE(
      mentions(triangles_finding(results),
               {"From 20 to 80 triangles, Gouraud is the faster. At 320 triangles, the "
                "difference is within the noise. At 1,280 triangles, Phong is the faster."}));
  results.meshes[3].race.times[0].assign(15, 2.5);
  EXPECT_TRUE(mentions(triangles_finding(results), {"for 80 triangles, Gouraud can draw 320,"}));
  EXPECT_TRUE(mentions(shading_error_finding(results), {"It takes 1,280"}));
  EXPECT_TRUE(mentions(shading_advice(results), {"Gouraud when time matters"}));
  results.meshes[1].race = race_of(1);
  EXPECT_TRUE(mentions(shading_advice(results), {"Choose Phong."}));
  results.equal_looks = race_of(2);
  EXPECT_TRUE(mentions(shading_advice(results), {"Gouraud on a fine mesh", "in every pixel"}));
  results.meshes[3].gouraud.max_error = 3;
  EXPECT_TRUE(mentions(shading_advice(results), {"Choose Phong.", "comes nearest"}));
  EXPECT_TRUE(mentions(shading_error_finding(results), {"Even 1,280"}));
}

// The plot runs from 54 to 380 across, and from 240 to 34 up.
TEST(Chart, PlacesSamplesOnLinearAndLogarithmicAxes) {
  const Chart chart{"T", {"Across", true}, {"Up"}, {{"S", {{1, 0}, {100, 15}, {10'000, 30}}}}};
  EXPECT_TRUE(
      mentions(draw_chart(chart).markup, {"<polyline points='54.0,240.0 217.0,137.0 380.0,34.0 '",
                                          ">Across<", ">Up<", ">10k<", ">25<"}));
}

TEST(Chart, OneSampleOfZeroStillHasAxes) {
  EXPECT_TRUE(mentions(draw_chart({"T", {"X", true}, {"Y"}, {{"S", {{1, 0}}}}}).markup,
                       {"<polyline points='54.0,240.0 '"}));
}

TEST(Html, NoTextBecomesMarkup) {
  const std::string text = "<q> & 'x' \"y\"";
  EXPECT_EQ(escaped(text).markup, "&#60;q&#62; &#38; &#39;x&#39; &#34;y&#34;");
  for (const Html& html : {figure({1, 1, {0, 0, 0, 0}}, text, text), table({{text}, {text}}),
                           draw_chart({text, {text}, {text}, {{text, {{1, 1}}}}})}) {
    EXPECT_FALSE(mentions(html.markup, {"<q>"}));
    EXPECT_TRUE(mentions(html.markup, {"&#60;q"}));
  }
}

TEST(Html, Base64GivesTheExamplesOfItsStandard) {
  EXPECT_EQ(base64(""), "");
  EXPECT_EQ(base64("foob"), "Zm9vYg==");
  EXPECT_EQ(base64("fooba"), "Zm9vYmE=");
  EXPECT_EQ(base64("foobar"), "Zm9vYmFy");
  EXPECT_EQ(base64("\xfb\xff\xbf"), "+/+/");
}

TEST(Html, ATemplateIsFilledOnceAndAnUnknownSlotIsRefused) {
  const Scratch scratch;
  const Slots slots{{"a", {"{{b}}"}}};
  EXPECT_EQ(filled_template(scratch.write("t", "{{a}}, {{a}}."), slots), "{{b}}, {{b}}.");
  for (const char* text : {"{{b}}", "x {{b"}) {
    EXPECT_TRUE(mentions(error_from([&] { filled_template(scratch.write("t", text), slots); }),
                         {"slot 'b'"}));
  }
}

}  // namespace
}  // namespace lightwalk
