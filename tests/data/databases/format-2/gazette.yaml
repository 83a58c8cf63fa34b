edition: gazette
follows: herald.yaml
days: [wed]
first_number: 301
formats: [json]
