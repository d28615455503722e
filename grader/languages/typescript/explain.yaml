like: ../javascript/explain.yaml
variants: {}
