// Precompiled for the runtime's libraries that know nothing of ONNX.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <mutex>
#include <thread>

#if __has_include("core/common/logging/logging.h")
#include "core/common/logging/logging.h"
#endif
