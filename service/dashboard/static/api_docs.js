"use strict";

// Without `validatorUrl: null`, the viewer may send the document's address to another host.
SwaggerUIBundle({ url: "/openapi.json", dom_id: "#viewer", validatorUrl: null, defaultModelsExpandDepth: 0 });
