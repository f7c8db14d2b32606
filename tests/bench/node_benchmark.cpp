// Times updating the world matrices and bounds of 100,000 nodes, ten children to each, in
// Lightwalk, OpenSceneGraph and Irrlicht. Exits with 1 if they disagree on where the nodes are.
#include <osg/MatrixTransform>
#include <osg/NodeVisitor>
#include <random>

#include "engine/core/parallel.hpp"
#include "engine/geometry/bounds.hpp"
#include "engine/scene/world_matrices.hpp"
#include "tests/bench/irrlicht.hpp"
#include "tests/bench/table.hpp"

namespace lightwalk {
namespace {

constexpr uint32_t node_count = 100'000;
constexpr int rounds = 21;

/// Node 0 is the root. Every node is a unit cube, turned about y by an angle of its own.
uint32_t parent_of(uint32_t node) {
  return (node - 1) / 10;
}
float degrees_of(uint32_t node) {
  return float(node % 360);
}

/// A new position for a node.
struct Move {
  uint32_t node;
  vec3 to;
};

class LightwalkNodes {
 public:
  LightwalkNodes() {
    for (uint32_t i = 1; i <= node_count; ++i) {
      ids_.push_back(
          tree_.add(ids_[parent_of(i)], "", {.rotation = turn_about(y_axis, degrees_of(i))}));
    }
    bounds_.resize(tree_.slot_count());
  }

  void update(std::span<const Move> moves) {
    for (const Move& move : moves) tree_.edit<Transform>(ids_[move.node]).position = move.to;
    matrices_.update(tree_);
    for_each_block(matrices_.recomputed().size(), 2048, [this](size_t begin, size_t end) {
      for (const NodeId id : matrices_.recomputed().subspan(begin, end - begin)) {
        bounds_[id.slot] = transformed({vec3(-0.5f), vec3(0.5f)}, matrices_[id]);
      }
    });
  }

  vec3 place_of(uint32_t node) const { return bounds_[ids_[node].slot].center(); }

 private:
  Tree tree_;
  std::vector<NodeId> ids_{Tree::root};
  WorldMatrices matrices_;
  std::vector<Bounds> bounds_;
};

/// OpenSceneGraph keeps bounds and renews only the dirty ones. It keeps no world matrices, so a
/// visitor multiplies them out, as its culling does.
class OsgNodes : private osg::NodeVisitor {
 public:
  OsgNodes() : NodeVisitor(TRAVERSE_ALL_CHILDREN) {
    for (uint32_t i = 0; i <= node_count; ++i) {
      Node& node = *nodes_.emplace_back(new Node);
      node.turn = osg::Matrix::rotate(osg::DegreesToRadians(degrees_of(i)), 0, 1, 0);
      node.setMatrix(node.turn);
      node.setInitialBound({{}, 0.87f});
      if (i > 0) nodes_[parent_of(i)]->addChild(&node);
    }
  }

  void update(std::span<const Move> moves) {
    for (const Move& move : moves) {
      Node& node = *nodes_[move.node];
      node.turn.setTrans(move.to.x, move.to.y, move.to.z);
      node.setMatrix(node.turn);
    }
    nodes_[0]->getBound();
    nodes_[0]->accept(*this);
  }

  vec3 place_of(uint32_t node) const {
    const osg::Vec3d at = nodes_[node]->world.getTrans();
    return {at.x(), at.y(), at.z()};
  }

 private:
  struct Node : osg::MatrixTransform {
    osg::Matrix turn, world;
  };

  void apply(osg::MatrixTransform& transform) override {
    Node& node = static_cast<Node&>(transform);
    if (node.getNumParents() > 0) {
      node.world.mult(node.getMatrix(), static_cast<Node*>(node.getParent(0))->world);
    }
    traverse(node);
  }

  std::vector<osg::ref_ptr<Node>> nodes_;
};

/// Irrlicht renews every absolute transformation in `OnAnimate`. It keeps no world bounds, and is
/// only asked for those of the nodes that were moved themselves.
class IrrlichtNodes {
 public:
  IrrlichtNodes() : bounds_(node_count + 1) {
    for (uint32_t i = 0; i <= node_count; ++i) {
      nodes_.push_back(new Node(i > 0 ? nodes_[parent_of(i)] : nullptr));
      nodes_[i]->setRotation({0, degrees_of(i), 0});
      if (i > 0) nodes_[i]->drop();
    }
  }
  IrrlichtNodes(const IrrlichtNodes&) = delete;
  IrrlichtNodes& operator=(const IrrlichtNodes&) = delete;
  ~IrrlichtNodes() { nodes_[0]->drop(); }

  void update(std::span<const Move> moves) {
    for (const Move& move : moves)
      nodes_[move.node]->setPosition({move.to.x, move.to.y, move.to.z});
    nodes_[0]->OnAnimate(0);
    for (const Move& move : moves) {
      bounds_[move.node] = nodes_[move.node]->getTransformedBoundingBox();
    }
  }

  vec3 place_of(uint32_t node) const {
    const irr::core::vector3df at = nodes_[node]->getAbsolutePosition();
    return {at.X, at.Y, at.Z};
  }

 private:
  struct Node final : irr::scene::ISceneNode {
    explicit Node(Node* parent) : ISceneNode(parent, nullptr) {}
    void render() override {}
    const irr::core::aabbox3df& getBoundingBox() const override { return box; }

    irr::core::aabbox3df box{-0.5f, -0.5f, -0.5f, 0.5f, 0.5f, 0.5f};
  };

  std::vector<Node*> nodes_;
  std::vector<irr::core::aabbox3df> bounds_;
};

/// Moves for a random share of the nodes.
std::vector<Move> random_moves(double share, std::mt19937& random) {
  std::bernoulli_distribution is_moved(share);
  std::uniform_real_distribution<float> anywhere(-10, 10);
  std::vector<Move> moves;
  for (uint32_t node = 1; node <= node_count; ++node) {
    if (!is_moved(random)) continue;
    moves.push_back({node, {anywhere(random), anywhere(random), anywhere(random)}});
  }
  return moves;
}

bool run() {
  LightwalkNodes ours;
  OsgNodes osg;
  IrrlichtNodes irrlicht;
  std::mt19937 random(1);
  float worst = 0;
  for (const auto& [work, share] : {std::pair("Updating 100,000 nodes, all moved", 1.0),
                                    std::pair("Updating 100,000 nodes, 1% moved", 0.01)}) {
    std::vector<double> ours_ms, osg_ms, irrlicht_ms;
    for (int round = 0; round < rounds; ++round) {
      const std::vector<Move> moves = random_moves(share, random);
      ours_ms.push_back(milliseconds_of([&] { ours.update(moves); }));
      osg_ms.push_back(milliseconds_of([&] { osg.update(moves); }));
      irrlicht_ms.push_back(milliseconds_of([&] { irrlicht.update(moves); }));
    }
    print_row({work, median(ours_ms), "OpenSceneGraph", median(osg_ms), times_better(3)});
    print_row({work, median(ours_ms), "Irrlicht", median(irrlicht_ms), times_better(3)});
    for (uint32_t node = 1; node <= node_count; ++node) {
      worst = std::max({worst, distance(ours.place_of(node), osg.place_of(node)),
                        distance(ours.place_of(node), irrlicht.place_of(node))});
    }
  }
  fmt::print(stderr, "The three agree on every node's place within {:.2g} m\n", worst);
  return worst < 1e-3f;
}

}  // namespace
}  // namespace lightwalk

int main() {
  return lightwalk::run() ? 0 : 1;
}
