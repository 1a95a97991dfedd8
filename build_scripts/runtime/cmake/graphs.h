// Precompiled for those of the runtime's libraries that work on graphs. Any of its headers may be
// missing from another version.
#include "standard.h"

#if __has_include("core/common/inlined_containers.h")
#include "core/common/inlined_containers.h"
#endif
#if __has_include("core/common/logging/logging.h")
#include "core/common/logging/logging.h"
#endif
#if __has_include("core/common/narrow.h")
#include "core/common/narrow.h"
#endif
#if __has_include("core/common/safeint.h")
#include "core/common/safeint.h"
#endif
#if __has_include("core/framework/op_kernel.h")
#include "core/framework/op_kernel.h"
#endif
#if __has_include("core/framework/session_state.h")
#include "core/framework/session_state.h"
#endif
#if __has_include("core/framework/tensorprotoutils.h")
#include "core/framework/tensorprotoutils.h"
#endif
#if __has_include("core/framework/TensorSeq.h")
#include "core/framework/TensorSeq.h"
#endif
#if __has_include("core/framework/utils.h")
#include "core/framework/utils.h"
#endif
#if __has_include("core/graph/graph_utils.h")
#include "core/graph/graph_utils.h"
#endif
#if __has_include("core/graph/graph_viewer.h")
#include "core/graph/graph_viewer.h"
#endif
#if __has_include("core/graph/model.h")
#include "core/graph/model.h"
#endif
#if __has_include("core/optimizer/graph_transformer.h")
#include "core/optimizer/graph_transformer.h"
#endif
#if __has_include("core/optimizer/initializer.h")
#include "core/optimizer/initializer.h"
#endif
#if __has_include("core/optimizer/rewrite_rule.h")
#include "core/optimizer/rewrite_rule.h"
#endif
#if __has_include("core/optimizer/utils.h")
#include "core/optimizer/utils.h"
#endif
#if __has_include("core/platform/threadpool.h")
#include "core/platform/threadpool.h"
#endif

#if __has_include("core/graph/graph_viewer.h")
namespace onnx_bisect {

inline void use_graph_containers() {
  using namespace onnxruntime;
  use_list<std::vector<NodeArg*>>({}, {});
  use_list<std::vector<const NodeArg*>>({}, {});
  use_list<std::vector<Node*>>({}, {});
  use_list<std::vector<const Node*>>({}, {});
  use_list<InlinedVector<int64_t>>({}, {});
  use_list<InlinedVector<size_t>>({}, {});
  use_list<InlinedVector<NodeArg*>>({}, {});
  use_set<InlinedHashSet<std::string>>({}, {});
  use_set<InlinedHashSet<std::string_view>>({}, {});
  use_set<InlinedHashSet<NodeIndex>>({}, {});
}

}  // namespace onnx_bisect
#endif
