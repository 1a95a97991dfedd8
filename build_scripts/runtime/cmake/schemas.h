// Precompiled for ONNX itself, and for the runtime's own schemas.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <functional>
#include <iostream>
#include <numeric>
#include <sstream>

#include "onnx/defs/schema.h"
