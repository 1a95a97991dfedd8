# One image for the API and the workers. Compilers come from conda-forge on first use, into /data.
FROM python:3.11-slim-bookworm AS install
RUN pip install --no-cache-dir uv
WORKDIR /source
ENV UV_PROJECT_ENVIRONMENT=/opt/onnx-bisect UV_PYTHON_DOWNLOADS=never
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra s3 --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --extra s3 --no-editable

FROM python:3.11-slim-bookworm
# Debian's bubblewrap lies at /usr/bin/bwrap, the one path that a host's AppArmor profile covers.
RUN apt-get update \
    && apt-get install -y --no-install-recommends bubblewrap ca-certificates git \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --create-home bisect \
    && install -d -o bisect -g bisect /data /store /ccache
COPY --from=install /opt/onnx-bisect /opt/onnx-bisect
ENV PATH=/opt/onnx-bisect/bin:$PATH ONNX_BISECT_HOME=/data
USER bisect
EXPOSE 8000
ENTRYPOINT ["onnx-bisect"]
CMD ["serve", "--host", "0.0.0.0"]
