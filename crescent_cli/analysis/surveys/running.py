from crescent_cli.analysis.surveys.survey import survey as survey
